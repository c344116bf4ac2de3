import type { Action } from "../../engine/action.ts";
import { endsWithCombat, endWithCombat } from "../../engine/expiry.ts";
import { tellSpoils } from "../actions/experience.ts";
import type { Condition } from "../model/condition.ts";
import type { Creature } from "../model/creature.ts";
import type { Result } from "../model/events.ts";
import type { IntentOf } from "../model/intent.ts";
import { isCarried } from "../model/item.ts";
import { interruptSpell, settleEngagements } from "../packets/engagement.ts";
import { mayYetLive } from "./perils.ts";
import { wholeRound } from "./turns.ts";

export function isRunning({ name, turnsLeft, each }: Condition): boolean {
  return turnsLeft !== undefined || each !== undefined || name === "dying";
}

/** One that is down and will rise again is on a clock too. */
export function clocksOf({ conditions, profile }: Creature): Condition[] {
  return conditions.filter((each) => isRunning(each) || (each.name === "stable" && profile.regeneration?.rises));
}

/** No clock disappears or fires unseen: the GM is told of each, and offered a further round. */
function tellClocks(action: Action, creatures: readonly Creature[]): void {
  const who = creatures.filter((creature) => clocksOf(creature).length);
  for (const creature of who) {
    for (const condition of clocksOf(creature)) action.tell({ type: "clockRunning", on: creature.id, condition });
  }
  const [first] = who;
  if (first)
    action.tell({ type: "offered", on: first.id, gmOnly: true, intent: { do: "round", who: who.map(({ id }) => id) } });
}

function isCaughtUp(action: Action, { conditions, engaging }: Creature): boolean {
  return engaging.length > 0 || conditions.some((each) => isRunning(each) || endsWithCombat(action, each));
}

/** Bystanders whom the fight has marked are released and listed too, but have no part in its spoils. */
export function endCombat(action: Action, { who, fallen = [], until = -Infinity }: IntentOf<"endCombat">): Result {
  const creatures = action.creatures(who);
  const bystanders = action.everyone().filter((creature) => isCaughtUp(action, creature));
  const all = action.creatures([...who, ...bystanders.map(({ id }) => id)]);
  for (const creature of all) {
    settleEngagements(action, creature, true);
    interruptSpell(action, creature);
    endWithCombat(action, creature);
  }
  tellSpoils(action, creatures, fallen);
  for (const { id, items } of creatures) {
    for (const item of items)
      if (isCarried(item) && item.state === "dropped") action.tell({ type: "leftBehind", on: id, item: item.id });
  }
  tellClocks(action, all);
  const seconds = until - (action.time ?? Infinity);
  if (seconds > 0 && all.some((creature) => clocksOf(creature).length || mayYetLive(creature)))
    action.tell({ type: "offered", on: "", gmOnly: true, intent: { do: "passTime", seconds, until } });
  return "done";
}

/** In their combat, the whole of its present round. Out of one, a further round for those whose clocks still run. */
export function round(action: Action, { who }: IntentOf<"round">): Result {
  const combatants = new Set(action.clock?.combatants);
  if (who.some((id) => combatants.has(id))) return wholeRound(action, who);
  action.clock = { combat: action.situation.actionId, round: 1, combatants: who, begun: [] };
  wholeRound(action, who, "onlyThey");
  tellClocks(action, action.creatures(who));
  return "done";
}
