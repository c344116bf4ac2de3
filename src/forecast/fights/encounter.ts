import { dequal } from "dequal";
import { ruleOf } from "../../engine/conditions.ts";
import { readFormula } from "../../engine/formula.ts";
import { altered, keysOf, pick } from "../../engine/records.ts";
import { atHitPoints } from "../../rules/abilities/effects.ts";
import { RULEBOOK } from "../../rules/game/rulebook.ts";
import type { Condition } from "../../rules/model/condition.ts";
import { copyOf, type Creature } from "../../rules/model/creature.ts";
import type { Rules } from "../../rules/model/declared.ts";
import { formulasIn } from "../../rules/model/item.ts";
import { type Profile, USUAL_PROFILE } from "../../rules/model/profile.ts";

export const FIGHTS = 10_000;
export const MOST_CREATURES = 200;
/** A fight that has not ended by then is stopped. */
export const MOST_ROUNDS = 50;

export const SIDE_NAMES = ["party", "foes"] as const;
export type SideName = (typeof SIDE_NAMES)[number];

/** In feet. */
export const MOST_DISTANCE = 1000;

/** Holding back, the party uses nothing up until the fight goes badly. Foes always spend freely. */
export const SPENDINGS = ["freely", "holdBack"] as const;

/** Two sides under one set of rules. It is plain data, so that it can be sent to a worker. */
export interface Encounter extends Readonly<Record<SideName, readonly Creature[]>> {
  readonly rules: Rules;
  /** Whether the morale checks that the rules call for are made. */
  readonly morale: boolean;
  /** The feet between the sides at the start. By default they have met. */
  readonly distance?: number;
  /** By default, freely. */
  readonly spending?: (typeof SPENDINGS)[number];
}

/** One of an encounter's creatures. In a fight its id is the two together, such as `foes3`. */
export interface Member {
  readonly side: SideName;
  readonly index: number;
}

/** `index` is a place in that side. */
export type EncounterProblem =
  | { readonly problem: "emptySide" | "noneStanding"; readonly side: SideName }
  | { readonly problem: "tooMany"; readonly count: number }
  | { readonly problem: "formula"; readonly side: SideName; readonly index: number; readonly formula: string };

/** One that is helpless for no more rounds than this is still in the fight, and can be struck. */
export const BRIEF = 5;

/** A creature at exactly 0 hit points keeps out of it, since a blow would set it dying. */
export function putsOut({ name, side, turnsLeft = Infinity, lapses }: Condition, ownSide: string): boolean {
  const { defeated, helpless } = ruleOf(RULEBOOK, name);
  if (defeated ?? (name === "disabled" || name === "panicked")) return true;
  if (helpless) return turnsLeft > BRIEF && !lapses;
  return side === undefined ? name === "controlled" : side !== ownSide;
}

/** Still in the fight. */
export function isStanding({ conditions, profile }: Creature): boolean {
  for (const condition of conditions) if (putsOut(condition, profile.side)) return false;
  return true;
}

/** Profiles that were built in different ways would each be read by a slower route. */
function uniform(profile: Profile): Profile {
  return pick(profile, keysOf(USUAL_PROFILE));
}

/** A side as it takes the field: as hurt as it is now, with no map, and with an id for each copy of a monster. */
export function muster(encounter: Encounter, side: SideName): Creature[] {
  const kinds = kindsIn(encounter[side]);
  const gear = encounter[side].map(({ items }) => items.map((item) => altered(item)));
  return encounter[side].map((creature, index) =>
    copyOf({
      ...creature,
      // One list for the whole kind, so that a glance tells whether a creature's is still as it began.
      items: gear[kinds[index] ?? index] ?? creature.items,
      id: `${side}${index}`,
      profile: uniform({ ...creature.profile, side, morale: encounter.morale ? creature.profile.morale : null }),
      conditions: creature.conditions.filter(({ name }) => !ruleOf(RULEBOOK, name).tied),
      memory: {},
      initiative: null,
      initiativeRoll: null,
      initiativeLot: null,
      moraleHeld: 0,
      at: null,
      engaging: [],
      engagedBy: [],
    }),
  );
}

/** For each creature of a side, the first that differs from it in nothing but its state. */
export function kindsIn(side: readonly Creature[]): number[] {
  return side.map(({ profile, items }) =>
    side.findIndex((other) => dequal(other.profile, profile) && dequal(other.items, items)),
  );
}

export function sizeProblem(sizes: Readonly<Record<SideName, number>>): EncounterProblem | null {
  const side = SIDE_NAMES.find((name) => !sizes[name]);
  if (side) return { problem: "emptySide", side };
  const count = sizes.party + sizes.foes;
  return count > MOST_CREATURES ? { problem: "tooMany", count } : null;
}

/** Whether only Foundry can roll it, or nothing can. */
export function isUnrollable(formula: string): boolean {
  const reading = readFormula(atHitPoints(formula, { hp: 1 }));
  return !reading.ok || reading.formula.foreign !== "";
}

/** What is used by choice can be left unused, and is not looked at here. */
function unrollableFormula({ items }: Creature): string | undefined {
  return items
    .flatMap((item) => formulasIn({ ...item, abilities: item.abilities.filter(({ trigger }) => trigger !== "use") }))
    .find(isUnrollable);
}

/** Why the encounter cannot be played; null if it can. */
export function problemWith(encounter: Encounter): EncounterProblem | null {
  const problem = sizeProblem({ party: encounter.party.length, foes: encounter.foes.length });
  if (problem) return problem;
  for (const side of SIDE_NAMES) {
    if (!muster(encounter, side).some(isStanding)) return { problem: "noneStanding", side };
    for (const [index, creature] of encounter[side].entries()) {
      const formula = unrollableFormula(creature);
      if (formula !== undefined) return { problem: "formula", side, index, formula };
    }
  }
  return null;
}
