import { can } from "../../rules/base/condition-effects.ts";
import { isWeapon } from "../../rules/base/hands.ts";
import { type Creature, has } from "../../rules/model/creature.ts";
import { isRanged, type Item, type Weapon } from "../../rules/model/item.ts";
import type { Id } from "../../rules/model/values.ts";
import { type Blow, blowsOf, usualWeapons } from "../../rules/routines.ts";
import type { Arena, Combatant } from "./arena.ts";

const PUNCH: readonly Blow[] = [{ weapon: null }];

/** It keeps to its foe until that one is out. Then it turns on one that engages it, or else on any. */
function foeOf(arena: Arena, actor: Combatant): Combatant | undefined {
  if (actor.foe?.standing) return actor.foe;
  const engager = arena.combatant(actor.creature.engagedBy[0] ?? "");
  actor.foe = engager?.standing ? engager : arena.dice.pick(arena.standing[actor.side === "party" ? "foes" : "party"]);
  return actor.foe;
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
  const weapons = creature.items.filter(isWeapon).filter((weapon) => !refused.includes(weapon.id));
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
  /** Most turns are fought with the weapons of the turn before. Their blows depend on the wielder too. */
  readonly #usual = new Map<Id, { items: readonly Item[]; blows: readonly Blow[] }>();

  act(arena: Arena, actor: Combatant): void {
    if (!actor.standing || !can(actor.creature, "attack")) return;
    if (!actor.creature.conditions.length && strike(arena, actor, this.#usualBlows(arena, actor.creature))) return;
    this.#improvise(arena, actor);
  }

  #usualBlows({ packets }: Arena, creature: Creature): readonly Blow[] {
    const known = this.#usual.get(creature.id);
    if (known?.items === creature.items) return known.blows;
    const blows = blowsOf(packets, creature, usualWeapons(creature));
    this.#usual.set(creature.id, { items: creature.items, blows });
    return blows;
  }

  /** Tries each way to attack until the rules allow one. Having moved, or been clobbered, it strikes only once. */
  #improvise(arena: Arena, actor: Combatant): void {
    const clobbered = has(actor.creature, "clobbered");
    let moved = !clobbered && has(actor.creature, "prone") && arena.play({ do: "stand", by: actor.id }) !== null;
    const refused: Id[] = [];
    for (;;) {
      const weapons: Weapon[] = usualWeapons(actor.creature, ({ id }) => !refused.includes(id));
      if (weapons.length) {
        const blows = blowsOf(arena.packets, actor.creature, weapons);
        if (strike(arena, actor, moved || clobbered ? blows.slice(0, 1) : blows)) return;
        refused.push(...weapons.map(({ id }) => id));
        continue;
      }
      const took = rearm(arena, actor, refused);
      if (!took) break;
      if (took === "round" || moved || clobbered) return;
      moved = true;
    }
    strike(arena, actor, PUNCH);
  }
}
