import type { Action } from "../../engine/action.ts";
import { formulaOf, type Rollable, rollAmount } from "../../engine/amounts.ts";
import { amend, has, ruleOf } from "../../engine/conditions.ts";
import { ROUNDS_PER_DAY, SECONDS_PER_DAY, SECONDS_PER_TURN } from "../../engine/durations.ts";
import { countDay, endOverdue, endWithRest } from "../../engine/expiry.ts";
import { keysOf } from "../../engine/records.ts";
import { recharge } from "../abilities/cost.ts";
import { comeDue } from "../abilities/lingering.ts";
import { baseOf } from "../base/games.ts";
import { heal } from "../combat/healing.ts";
import { regenerate } from "../combat/regenerate.ts";
import type { Almanac, Keeping } from "../model/almanac.ts";
import type { ConditionName } from "../model/condition.ts";
import { type Creature, levelOf, type MutableCreature } from "../model/creature.ts";
import type { Result } from "../model/events.ts";
import type { IntentOf } from "../model/intent.ts";
import { note } from "./keeping.ts";
import { Passage } from "./passage.ts";
import { askLeave } from "./perils.ts";

/** What bars a rest, since no death clock may disappear unseen. */
export function perilOf(action: Action, creature: Creature): ConditionName | undefined {
  return keysOf(action.conditionRules).find((name) => ruleOf(action, name).grave && has(creature, name));
}

/** Days that pass for the whole world. The clock stops for a sleeper who falls into danger. */
export function daysOfRest(
  action: Action,
  cause: "rest" | "town",
  sleepers: readonly Creature[],
  days: number,
): Passage {
  const isInDanger = (sleeper: Creature): boolean => !has(sleeper, "dead") && perilOf(action, sleeper) !== undefined;
  const passage = new Passage(action, cause, days * SECONDS_PER_DAY, () => sleepers.some(isInDanger));
  if (askLeave(action, passage.who, days * SECONDS_PER_DAY) === false) action.refuse({ reason: "clockHeld", on: "" });
  return passage;
}

function hastenDeadlines(action: Action, sleeper: MutableCreature): void {
  for (const { id, deadline } of sleeper.conditions)
    if (deadline !== undefined) amend(sleeper, id, { deadline: deadline - SECONDS_PER_DAY });
  endOverdue(action, sleeper);
}

/** All that a day does, but for its healing. Where nobody keeps the world's time, it passes for the sleeper alone. */
export function sleep(action: Action, sleeper: MutableCreature, isAlone = !action.keeping): void {
  const before = sleeper.conditions;
  endWithRest(action, sleeper);
  if (isAlone) countDay(action, sleeper);
  if (isAlone && action.keeping) hastenDeadlines(action, sleeper);
  comeDue(action, sleeper, before);
  if (has(sleeper, "dead")) return;
  recharge(sleeper);
  if (isAlone) regenerate(action, sleeper, ROUNDS_PER_DAY);
  sleeper.turningsUsed = 0;
}

export function dailyHealing(action: Action, sleeper: Creature): Rollable {
  return formulaOf(action, sleeper, baseOf(action.rules).restHealing(levelOf(sleeper.profile)));
}

function nightToShare({ almanac: { night, now }, bodyOf }: Keeping, { id }: Creature): Almanac["night"] {
  return night && now - night.ended < SECONDS_PER_TURN && !night.sleepers.includes(bodyOf(id)) ? night : null;
}

/** A GM who rests a monster means to ready it, and not to burn the party's torches. */
function restsAlone(keeping: Keeping, sleeper: Creature): boolean {
  const isOfTheParty = sleeper.profile.rank === "pc" || keeping.expedition?.members.includes(sleeper.id) === true;
  return !isOfTheParty && !nightToShare(keeping, sleeper);
}

/** The first to rest passes the day, and whoever else rests within a turn of its end shares it. Says whether it was had. */
function spendTheDay(action: Action, keeping: Keeping, sleeper: Creature): boolean {
  const [body, night, { now }] = [keeping.bodyOf(sleeper.id), nightToShare(keeping, sleeper), keeping.almanac];
  if (night) {
    note(action, { night: { ...night, sleepers: [...night.sleepers, body] } });
    return true;
  }
  const day = daysOfRest(action, "rest", [sleeper], 1);
  day.runTo();
  if (day.now > now) action.tell({ type: "timePassed", on: "", amount: day.now - now });
  if (day.now < day.end) return false;
  note(action, { night: { ended: day.end, sleepers: [body] }, owed: null });
  return has(sleeper, "dead") || !perilOf(action, sleeper);
}

/** A day's rest heals a little, and gives back every spell, turning and daily charge. */
export function rest(action: Action, { by }: IntentOf<"rest">): Result {
  const sleeper = action.creature(by);
  const urgent = perilOf(action, sleeper);
  if (urgent) action.refuse({ reason: "condition", on: by, condition: urgent });
  const { keeping } = action;
  const isAlone = !keeping || restsAlone(keeping, sleeper);
  if (!isAlone && !spendTheDay(action, keeping, sleeper)) {
    action.tell({ type: "restBroken", on: by });
    return "done";
  }
  if (!has(sleeper, "dead")) action.tell({ type: "rested", on: by });
  sleep(action, sleeper, isAlone);
  if (sleeper.hp < sleeper.maxHp && !has(sleeper, "dead") && !has(sleeper, "hungry"))
    heal(action, sleeper, rollAmount(action, "rest", sleeper, dailyHealing(action, sleeper)).total);
  return "done";
}
