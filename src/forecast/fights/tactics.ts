import { can } from "../../rules/base/condition-effects.ts";
import { isUsedUp, isWeapon, unarmedBlow } from "../../rules/base/hands.ts";
import { type Creature, has } from "../../rules/model/creature.ts";
import { isRanged, type Item, type Weapon } from "../../rules/model/item.ts";
import type { Id } from "../../rules/model/values.ts";
import { type Blow, blowsOf, usualWeapons } from "../../rules/routines.ts";
import type { Arena, Combatant } from "./arena.ts";
import { harmlessWeapons, threatens } from "./threats.ts";

const PUNCH: readonly Blow[] = [{ weapon: null }];

function foesOf(arena: Arena, { side }: Combatant): Combatant[] {
  return arena.standing[side === "party" ? "foes" : "party"];
}

/** It keeps to its foe until that one is out. Then it turns on one that engages it, or else on any. */
function foeOf(arena: Arena, actor: Combatant): Combatant | undefined {
  if (actor.foe?.standing) return actor.foe;
  const engager = arena.combatant(actor.creature.engagedBy[0] ?? "");
  actor.foe = engager?.standing ? engager : arena.dice.pick(foesOf(arena, actor));
  return actor.foe;
}

/** What a creature can do to one foe. */
interface Match {
  readonly canHarm: boolean;
  /** The weapons to pass over. With nothing better to use, there are none. */
  readonly harmless: readonly Id[];
}

function matchOf({ packets }: Arena, by: Creature, foe: Creature): Match {
  const weapons = by.items.filter(isWeapon);
  const punches = weapons.every(({ kind }) => kind !== "natural") && threatens(unarmedBlow(packets), foe);
  const canHarm = punches || weapons.some((weapon) => threatens(weapon, foe));
  return { canHarm, harmless: canHarm ? harmlessWeapons(by, foe) : [] };
}

/** What follows from a creature's weapons as they are. */
interface Kit {
  readonly items: readonly Item[];
  readonly blows: readonly Blow[];
  readonly matches: Map<Id, Match>;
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
  /** Most turns are fought with the weapons of the turn before. Their blows depend on the wielder too. */
  readonly #kits = new Map<Id, Kit>();

  act(arena: Arena, actor: Combatant): void {
    if (!actor.standing || !can(actor.creature, "attack")) return;
    const harmless = this.#chooseFoe(arena, actor)?.harmless ?? [];
    const isUsual = !harmless.length && !actor.creature.conditions.length;
    if (isUsual && strike(arena, actor, this.#kitOf(arena, actor.creature).blows)) return;
    this.#improvise(arena, actor, harmless);
  }

  #kitOf({ packets }: Arena, creature: Creature): Kit {
    const known = this.#kits.get(creature.id);
    if (known?.items === creature.items) return known;
    const blows = blowsOf(packets, creature, usualWeapons(creature));
    const kit: Kit = { items: creature.items, blows, matches: new Map() };
    this.#kits.set(creature.id, kit);
    return kit;
  }

  #match(arena: Arena, { creature }: Combatant, foe: Combatant): Match {
    const { matches } = this.#kitOf(arena, creature);
    const match = matches.get(foe.id) ?? matchOf(arena, creature, foe.creature);
    matches.set(foe.id, match);
    return match;
  }

  /** It leaves a foe that it cannot harm for one that it can. */
  #chooseFoe(arena: Arena, actor: Combatant): Match | undefined {
    const foe = foeOf(arena, actor);
    const match = foe && this.#match(arena, actor, foe);
    if (!match || match.canHarm) return match;
    const better = arena.dice.pick(foesOf(arena, actor).filter((other) => this.#match(arena, actor, other).canHarm));
    actor.foe = better ?? foe;
    return better ? this.#match(arena, actor, better) : match;
  }

  /** Tries each way to attack until the rules allow one. Having moved, or been clobbered, it strikes only once. */
  #improvise(arena: Arena, actor: Combatant, harmless: readonly Id[]): void {
    const clobbered = has(actor.creature, "clobbered");
    let moved = !clobbered && has(actor.creature, "prone") && arena.play({ do: "stand", by: actor.id }) !== null;
    const refused = [...harmless];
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
