import type { Action } from "../../engine/action.ts";
import { begin, endAll, has, shed } from "../../engine/conditions.ts";
import { clockOf } from "../../engine/expiry.ts";
import { isDefeated, sideOf } from "../mechanics/condition-effects.ts";
import { grantsOf } from "../mechanics/grants.ts";
import { lotFor, rollInitiativeDie, type Side, sidesOf, takeInitiative } from "../mechanics/initiative.ts";
import { rollCheck } from "../mechanics/roll-check.ts";
import type { Creature } from "../model/creature.ts";
import type { Result } from "../model/events.ts";
import type { IntentOf } from "../model/intent.ts";
import { rollSides } from "../packets/side-rolls.ts";

const SURPRISED_ON = 2;

function rollEach(action: Action, who: readonly string[], again: boolean): void {
  for (const combatant of action.creatures(who)) {
    if (again && has(combatant, "dead")) continue;
    const face = rollInitiativeDie(action, combatant);
    takeInitiative(combatant, face, lotFor(action, sideOf(combatant), again));
    action.tell({ type: "initiativeRolled", on: combatant.id, side: null, members: [combatant.id], faces: [face] });
  }
}

export function initiative(action: Action, { who, again = false }: IntentOf<"initiative">): Result {
  if (!action.clock) action.refuse({ reason: "noCombat", on: who[0] ?? "" });
  if (action.rules.sideInitiative) rollSides(action, who, again);
  else rollEach(action, who, again);
  return "done";
}

/** A new result replaces the last. Those who are caught again are not told that it ended. */
function forgetSurprise(action: Action, again: readonly Creature[]): void {
  const { combat, combatants } = clockOf(action);
  for (const { id, conditions } of action.everyone()) {
    const surprise = conditions.find(({ name }) => name === "surprised");
    if (!surprise || (surprise.lapses?.combat !== combat && !combatants.includes(id))) continue;
    const creature = action.creature(id);
    if (again.includes(creature)) shed(creature, "surprised");
    else endAll(action, creature, "surprised");
  }
}

/** In 6. A side is as wary as its wariest, and those who come upon it are as stealthy as their clumsiest. */
export function surpriseChance(action: Action, side: readonly Creature[], comers: readonly Creature[]): number {
  const least = (among: readonly Creature[], chance: "surprises" | "surprisedOn"): number => {
    const able = among.filter((member) => !isDefeated(action, member));
    return able.length ? Math.min(...able.map((member) => grantsOf(member)[chance] ?? SURPRISED_ON)) : SURPRISED_ON;
  };
  if (comers.some((comer) => has(comer, "noisy"))) return 0;
  return Math.max(0, least(comers, "surprises") + least(side, "surprisedOn") - SURPRISED_ON);
}

/** When every side is surprised, or the GM says so, it is a surprise round for everyone. */
export function surprise(action: Action, { mode, who }: IntentOf<"surprise">): Result {
  const sides = sidesOf(action);
  const on = sides[0]?.leader.id ?? action.refuse({ reason: "noCombat", on: "" });
  const isCaught = (side: Side): boolean => {
    const comers = sides.flatMap((other) => (other === side ? [] : other.members));
    const staysAlert = { dice: [6], atLeast: surpriseChance(action, side.members, comers) + 1 };
    const members = side.members.map(({ id }) => id);
    return rollCheck(action, side.leader, "surprise", staysAlert, { members }).success === false;
  };
  const caught = mode === "roll" ? sides.filter(isCaught).flatMap(({ members }) => members) : action.creatures(who);
  const isForAll =
    mode === "everyone" || sides.every(({ members }) => members.every((member) => caught.includes(member)));
  const surprised = isForAll ? [] : caught;
  forgetSurprise(action, surprised);
  if (isForAll) action.tell({ type: "surpriseForAll", on });
  else if (!caught.length) action.tell({ type: "noSurprise", on });
  for (const creature of surprised) begin(action, creature, "surprised", { until: "roundEnd" });
  return "done";
}
