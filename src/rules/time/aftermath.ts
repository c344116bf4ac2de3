import type { Action, ConditionRules } from "../../engine/action.ts";
import { has } from "../../engine/conditions.ts";
import { endWithCombat } from "../../engine/expiry.ts";
import { isDefeated, isHelpless, sideOf } from "../mechanics/condition-effects.ts";
import type { Condition } from "../model/condition.ts";
import type { Creature } from "../model/creature.ts";
import type { Result } from "../model/events.ts";
import type { Fallen, IntentOf } from "../model/intent.ts";
import { isCarried } from "../model/item.ts";
import { interruptSpell, settleEngagements } from "../packets/engagement.ts";
import { wholeRound } from "./turns.ts";

export function isRunning({ name, turnsLeft }: Condition): boolean {
  return turnsLeft !== undefined || name === "dying";
}

/** No clock disappears or fires unseen: the GM is told of each, and offered a further round. */
function tellClocks(action: Action, creatures: readonly Creature[]): void {
  const who = creatures.filter(({ conditions }) => conditions.some(isRunning));
  for (const { id, conditions } of who) {
    for (const condition of conditions.filter(isRunning)) action.tell({ type: "clockRunning", on: id, condition });
  }
  const [first] = who;
  if (first)
    action.tell({ type: "offered", on: first.id, gmOnly: true, intent: { do: "round", who: who.map(({ id }) => id) } });
}

export function fallenOf(book: ConditionRules, creature: Creature): Fallen | null {
  const {
    id,
    profile: { xpValue },
  } = creature;
  return isDefeated(book, creature) || isHelpless(book, creature) ? { id, side: sideOf(creature), xpValue } : null;
}

/** Foes killed, routed or captured are worth their XP, shared evenly among the characters who live. */
function tellSpoils(action: Action, creatures: readonly Creature[], removed: readonly Fallen[]): void {
  const party = creatures.filter(({ profile: { rank } }) => rank === "pc");
  const beaten = [...removed, ...creatures.flatMap((creature) => fallenOf(action, creature) ?? [])].filter(
    ({ side }) => !party.some((pc) => sideOf(pc) === side),
  );
  for (const { id, xpValue } of beaten) action.tell({ type: "defeated", on: id, amount: xpValue });
  const who = party.filter((pc) => !has(pc, "dead")).map(({ id }) => id);
  const xp = Math.floor(beaten.reduce((sum, { xpValue }) => sum + xpValue, 0) / who.length);
  if (who[0] && xp) action.tell({ type: "offered", on: who[0], gmOnly: true, intent: { do: "award", who, xp } });
}

export function endCombat(action: Action, { who, fallen = [] }: IntentOf<"endCombat">): Result {
  const creatures = action.creatures(who);
  for (const creature of creatures) {
    settleEngagements(action, creature, true);
    interruptSpell(action, creature);
    endWithCombat(action, creature);
  }
  tellSpoils(action, creatures, fallen);
  for (const { id, items } of creatures) {
    for (const item of items)
      if (isCarried(item) && item.state === "dropped") action.tell({ type: "leftBehind", on: id, item: item.id });
  }
  tellClocks(action, creatures);
  return "done";
}

/** In a combat, the whole of its present round. Out of one, a further round for those whose clocks still run. */
export function round(action: Action, { who }: IntentOf<"round">): Result {
  if (action.clock) return wholeRound(action, who);
  action.clock = { combat: action.situation.actionId, round: 1, combatants: who, begun: [] };
  wholeRound(action, who);
  tellClocks(action, action.creatures(who));
  return "done";
}
