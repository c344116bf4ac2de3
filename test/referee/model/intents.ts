/** Every intent that a button can raise. */
import type { SeededDice } from "../../../src/forecast/seeded-dice.ts";
import { lightsOf } from "../../../src/rules/light/lights.ts";
import { isWeapon } from "../../../src/rules/mechanics/hands.ts";
import type { Creature } from "../../../src/rules/model/creature.ts";
import { HANDLINGS, type Intent } from "../../../src/rules/model/intent.ts";
import { GRAPPLE_CHECKS, MANEUVERS } from "../../../src/rules/packets/maneuvers/maneuvers.ts";
import { TURNING_MODES } from "../../../src/rules/packets/turn-undead/turn-undead.ts";
import { at } from "../../rules/bout.ts";
import { powerIntent, trapIntent } from "../../rules/powers.ts";

export type Pick = <Choice>(choices: readonly Choice[]) => Choice;

export const picker =
  (chance: SeededDice): Pick =>
  (choices) =>
    chance.pick(choices) as (typeof choices)[number];

export const weighted = <Choice>(pick: Pick, choices: readonly (readonly [number, Choice])[]) =>
  pick(choices.flatMap(([weight, choice]) => Array<Choice>(weight).fill(choice)));

/** From a round to a year. */
export const SPANS = [6, 6, 18, 60, 600, 600, 3600, 86_400, 31_536_000];

export const placeOnMap = (pick: Pick) => at(pick([0, 1, 2, 2, 3, 4]), pick([0, 1, 2]));

export function intentsOf(actor: Creature, everyone: readonly string[], pick: Pick): [number, Intent][] {
  const by = actor.id;
  const target = pick([...everyone.filter((id) => id !== by), "nobody"].slice(0, pick([-1, -1, -1, 9])));
  const anyone = pick(everyone);
  const several = everyone.filter(() => pick([true, false]));
  const partner = actor.conditions.find(({ name }) => name === "grappling")?.other;
  const held = actor.items.filter(isWeapon).find(({ state }) => state === "held")?.id ?? null;
  const item = actor.items.length ? pick(actor.items).id : "nothing";
  const light = pick([...lightsOf(actor).map(({ id }) => id), "torch"]);
  const amount = pick([1, 3, 6, 12, 30]);
  const from = actor.at ? { from: actor.at } : {};
  return [
    [22, { do: "attack", by, target, weapon: held }],
    [1, { do: "attack", by, target: null, weapon: held }],
    [7, { do: "maneuver", by, target, weapon: pick([held, null]), maneuver: pick(MANEUVERS) }],
    [3, { do: "maneuver", by, target, weapon: null, maneuver: "bullRush" }],
    [partner ? 8 : 0, { do: "maneuver", by, target: partner ?? by, weapon: null, maneuver: pick(GRAPPLE_CHECKS) }],
    [partner ? 2 : 0, { do: "letGo", by }],
    [5, { do: "move", by, to: actor.at && placeOnMap(pick), ...from }],
    [2, { do: "stand", by }],
    [5, { do: "beginSpell", by, item: pick(["spell", "cure"]), targets: [anyone] }],
    [9, powerIntent(actor, target, pick)],
    [2, trapIntent(several, pick)],
    [actor.conditions.some(({ name }) => name === "seized" || name === "entangled") ? 8 : 1, { do: "breakFree", by }],
    [4, { do: "use", by, item: pick(["torch", "torch", "lantern", "light"]), targets: [anyone] }],
    [lightsOf(actor).length ? 3 : 1, { do: "setLight", by, light, seconds: pick([0, 12, 900]) }],
    [lightsOf(actor).length ? 3 : 0, { do: "handle", by, item: light, how: pick(["drop", "pickUp"] as const) }],
    [2, { do: "potion", by, item: "potion", target: anyone }],
    [3, { do: "turnUndead", by, mode: pick(TURNING_MODES) }],
    [1, { do: "turningRoll", by }],
    [1, { do: "snatch", by, target, item: "gear", skill: 60 }],
    [held ? 3 : 6, { do: "handle", by, item: pick([item, "weapon"]), how: pick(HANDLINGS) }],
    [2, { do: "give", by, target, item, ...pick([{}, { count: 1 }]) }],
    [3, { do: "damage", targets: several, amount }],
    [3, { do: "damage", by, targets: [target], amount }],
    [4, { do: "heal", targets: [anyone], amount }],
    [3, { do: "setHp", target: by, hp: pick([-3, 0, 1, 5, actor.maxHp]) }],
    [2, { do: "firstAid", by, target }],
    [2, { do: "tableRow", target, total: null }],
    [1, { do: "release", by, target: actor.engaging[0] ?? target }],
    [1, { do: "save", by, save: "spells" }],
    [1, { do: "check", by, kind: "inSix", value: 2, label: "Listen" }],
    [1, { do: "reaction", by }],
    [1, { do: "rest", by }],
    [3, { do: "passTime", seconds: pick(SPANS) }],
    [1, { do: "morale", who: several }],
    [1, { do: "award", who: several, xp: 10 }],
    [1, { do: "initiative", who: [by] }],
    [1, { do: "surprise", mode: pick(["roll", "chosen"] as const), who: several }],
  ];
}
