import * as v from "valibot";
import type { Clock } from "../engine/clock.ts";
import { OPEN_FIELD } from "../engine/situation.ts";
import { USUAL_DC } from "../rules/abilities/use.ts";
import { PLAIN_WEAPON } from "../rules/mechanics/hands.ts";
import { completeSaves } from "../rules/mechanics/saves.ts";
import { SAVE_NAMES } from "../rules/model/saves.ts";
import { type Defaults, NEEDED } from "../written/read.ts";
import { RULE_DEFAULTS } from "../written/rule-defaults.ts";
import { isFields } from "../written/shape.ts";
import { EXACT_COMMONER, exactItem } from "./exact.ts";

/** Stands for whatever weapon a creature has in hand when its step comes. */
export const IN_HAND = "(in hand)";

const needed = (...names: string[]): object => Object.fromEntries(names.map((name) => [name, NEEDED]));

const SomeSaves = v.record(v.picklist(SAVE_NAMES), v.number());
const place = (): object => needed("x", "y");
const moment = (): object => ({ combat: "scenario", round: 1 });
const condition: Defaults[string] = (_, index) => ({ id: `start-${index}`, name: NEEDED });

/** Who acts, on whom and how has no default, since any would be another action. */
const action = (): object =>
  needed("by", "target", "targets", "who", "from", "to", "maneuver", "amount", "how", "mishap", "save");

const item: Defaults[string] = ({ type }, index) => ({
  ...exactItem(PLAIN_WEAPON),
  id: `item-${index}`,
  ...(type === "armor" && { state: "worn" }),
  ...(type === "shield" && { grip: "offHand" }),
  ...(type === "gear" && { state: "stowed" }),
  ...((type === "spell" || type === "potion" || type === "power") && { quantity: 1, targets: "one", effect: {} }),
});

/** The ranges of a missile are commonly one, two and three times a step. */
const range: Defaults[string] = (given) => {
  const steps = ["short", "medium", "long"].map((name, index) => Number(given[name]) / (index + 1));
  const step = steps.find(Number.isFinite);
  return step === undefined ? needed("short") : { short: step, medium: 2 * step, long: 3 * step };
};

export function openingClock(combatants: readonly string[]): Clock {
  return { combat: "scenario", round: 1, combatants, begun: [] };
}

/** What a scenario that leaves something out is taken to mean. */
export function scenarioDefaults(input: unknown): Defaults {
  const creatures = Object.entries(isFields(input) && isFields(input["creatures"]) ? input["creatures"] : {});
  const ids = creatures.map(([id]) => id);
  const names = new Map<unknown, string>();
  const engagers = new Map<unknown, string[]>();
  for (const [id, sketch] of creatures) {
    const exact = isFields(sketch) ? sketch["exact"] : null;
    if (!isFields(exact)) continue;
    names.set(exact, id);
    for (const foe of [exact["engaging"]].flat()) engagers.set(foe, [...(engagers.get(foe) ?? []), id]);
  }
  return {
    ...RULE_DEFAULTS,
    "": () => needed("creatures", "steps"),
    field: () => OPEN_FIELD,
    walls: () => ({ ...needed("x1", "y1", "x2", "y2"), move: true, sight: true }),
    clock: () => openingClock(ids),
    exact: (given) => {
      const id = names.get(given);
      const hp = given["hp"] ?? given["maxHp"] ?? EXACT_COMMONER.hp;
      return {
        ...EXACT_COMMONER,
        id,
        side: id,
        hp,
        maxHp: hp,
        touchAc: given["ac"] ?? EXACT_COMMONER.ac,
        engagedBy: engagers.get(id),
      };
    },
    saves: (given) => completeSaves(v.is(SomeSaves, given) ? given : {}, EXACT_COMMONER.saves),
    items: item,
    range,
    effect: () => ({ dc: USUAL_DC }),
    area: () => needed("shape", "size"),
    save: () => needed("save"),
    budget: () => needed("formula", "of"),
    each: () => needed("formula"),
    effects: () => needed("formula", "condition", "levels", "score", "grants", "amount", "plus"),
    aim: place,
    conditions: condition,
    removed: condition,
    counted: moment,
    lapses: moment,
    dyingSave: moment,
    // A creature's place, or the moment of its attacks of opportunity.
    at: () => ({ ...place(), ...moment() }),
    from: place,
    to: place,
    steps: (given) => ({ ...action(), intent: NEEDED, ...(given["do"] === "use" && { targets: [] }) }),
    intent: (given) => ({
      ...action(),
      weapon: IN_HAND,
      ...(given["do"] === "award" && needed("xp")),
      ...(given["do"] === "check" && needed("kind", "value")),
    }),
  };
}
