import { has } from "../../engine/conditions.ts";
import type { Id } from "../../engine/values.ts";
import { type Blow, blowsOf, usualWeapons } from "../../rules/actions/routines.ts";
import { RULEBOOK } from "../../rules/game/rulebook.ts";
import { swallowerOf } from "../../rules/mechanics/captives.ts";
import { can } from "../../rules/mechanics/condition-effects.ts";
import { isUsedUp, isWeapon } from "../../rules/mechanics/hands.ts";
import { afterMove, allowanceOf, blowsWithin } from "../../rules/mechanics/turn-limit.ts";
import { isRanged, type Weapon } from "../../rules/model/item.ts";
import type { Arena, Combatant } from "./arena.ts";
import { type Kit, Kits } from "./kit.ts";

const PUNCH: readonly Blow[] = [{ weapon: null }];

function foesOf(arena: Arena, { side }: Combatant): Combatant[] {
  const foes = arena.standing[side === "party" ? "foes" : "party"];
  return foes.every(isWithinReach) ? foes : foes.filter(isWithinReach);
}

function isWithinReach({ standing, creature }: Combatant): boolean {
  return standing && !swallowerOf(creature);
}

/** It keeps to its foe until that one is out. Then it turns on one that engages it, or else on any. */
function foeOf(arena: Arena, actor: Combatant): Combatant | undefined {
  const swallower = swallowerOf(actor.creature);
  if (swallower) return arena.combatant(swallower);
  if (actor.foe && isWithinReach(actor.foe)) return actor.foe;
  const engager = arena.combatant(actor.creature.engagedBy[0] ?? "");
  actor.foe = engager && isWithinReach(engager) ? engager : arena.dice.pick(foesOf(arena, actor));
  return actor.foe;
}

/** It leaves a foe that it cannot harm for one that it can. */
function chooseFoe(arena: Arena, actor: Combatant, kit: Kit): Combatant | undefined {
  const foe = foeOf(arena, actor);
  if (!foe || swallowerOf(actor.creature) || kit.against(foe.creature).canHarm) return foe;
  const others = foesOf(arena, actor).filter(({ creature }) => kit.against(creature).canHarm);
  return (actor.foe = arena.dice.pick(others) ?? foe);
}

/** Says whether the rules let it strike at all. */
function strike(arena: Arena, actor: Combatant, blows: readonly Blow[]): boolean {
  let struck = false;
  for (const { weapon, iteration = 0 } of blows) {
    const foe = actor.standing ? foeOf(arena, actor) : undefined;
    if (!foe) return true;
    if (arena.play({ do: "attack", by: actor.id, target: foe.id, weapon, iteration })) struck = true;
  }
  return struck;
}

/** Takes up a spare melee weapon, or else one that it dropped or any other, and says what that took. */
function rearm(arena: Arena, { id, creature }: Combatant, refused: readonly Id[]): "move" | "round" | null {
  const weapons = creature.items.filter(isWeapon).filter((weapon) => !refused.includes(weapon.id) && !isUsedUp(weapon));
  const stowed = weapons.filter(({ state }) => state === "stowed");
  const dropped = weapons.filter(({ state }) => state === "dropped");
  for (const weapon of [...stowed.filter((spare) => !isRanged(spare)), ...dropped, ...stowed.filter(isRanged)]) {
    const how = weapon.state === "stowed" ? "draw" : "pickUp";
    const outcome = arena.play({ do: "handle", by: id, item: weapon.id, how });
    if (outcome) return outcome.events.some(({ type }) => type === "pickedUpSlowly") ? "round" : "move";
  }
  return null;
}

/** What every creature does with its turn. The window states these tactics, so change both together. */
export class Tactics {
  readonly #kits = new Kits();

  act(arena: Arena, actor: Combatant): void {
    const { creature } = actor;
    if (!actor.standing || !can(RULEBOOK, creature, "attack")) return;
    const kit = this.#kits.of(arena.rules, creature);
    const foe = chooseFoe(arena, actor, kit);
    if (!foe) return;
    const { harmless } = kit.against(foe.creature);
    if (!harmless.length && !creature.conditions.length && strike(arena, actor, kit.usualBlows(creature))) return;
    this.#improvise(arena, actor, harmless);
  }

  /** Tries each way to attack until the rules allow one. It stays down if standing would leave it no blow. */
  #improvise(arena: Arena, actor: Combatant, harmless: readonly Id[]): void {
    let left = allowanceOf(RULEBOOK, actor.creature);
    const stands = has(actor.creature, "prone") && afterMove(left) !== "nothing";
    if (stands && arena.play({ do: "stand", by: actor.id })) left = afterMove(left);
    const refused = [...harmless];
    for (;;) {
      const weapons: Weapon[] = usualWeapons(actor.creature, ({ id }) => !refused.includes(id));
      if (weapons.length) {
        const blows = blowsOf(arena.rules, actor.creature, weapons);
        if (strike(arena, actor, blowsWithin(left, blows))) return;
        refused.push(...weapons.map(({ id }) => id));
        continue;
      }
      const took = rearm(arena, actor, refused);
      if (!took) break;
      left = afterMove(left);
      if (took === "round" || left === "nothing") return;
    }
    strike(arena, actor, PUNCH);
  }
}
