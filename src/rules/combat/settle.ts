import type { Action, ConditionRules } from "../../engine/action.ts";
import { has, ruleOf } from "../../engine/conditions.ts";
import type { Draft } from "../../engine/drafts.ts";
import { tiedAmong } from "../../engine/situation.ts";
import { isKept, settleCaptivity } from "../mechanics/captives.ts";
import { can, isHelpless } from "../mechanics/condition-effects.ts";
import { tendFlames } from "../mechanics/flames.ts";
import { drop, isLoose } from "../mechanics/hands.ts";
import { wasPushed } from "../mechanics/push.ts";
import type { Creature } from "../model/creature.ts";
import { interruptSpell, settleEngagements } from "../packets/engagement.ts";
import { isGrip, settleGrips } from "../packets/maneuvers/grips.ts";

function settleHolds(action: Action, creature: Creature): void {
  settleGrips(action, creature);
  settleCaptivity(action, creature);
}

/** Whether it has hold of another, or is held. */
export function isBound(book: ConditionRules, { conditions }: Creature): boolean {
  for (const condition of conditions) if (isGrip(condition) || isKept(book, condition)) return true;
  return false;
}

function hasGoneDown(action: Action, { creature, before }: Draft): boolean {
  return (
    isHelpless(action, creature) && (!isHelpless(action, before) || (has(creature, "dead") && !has(before, "dead")))
  );
}

function dropIfDue(action: Action, { creature, before }: Draft): void {
  for (const { name } of creature.conditions)
    if (ruleOf(action, name).dropsHeld && !has(before, name))
      for (const item of creature.items.filter(isLoose)) drop(action, creature, item);
}

function settleConditions(action: Action, draft: Draft): void {
  const { creature, before } = draft;
  if (has(creature, "casting") && !(can(action, creature, "attack") && can(action, creature, "cast")))
    interruptSpell(action, creature);
  if (creature.conditions !== before.conditions) dropIfDue(action, draft);
  if (isBound(action, creature)) settleHolds(action, creature);
}

/** The dead, those clung to and those who keep captives carry no record of it. */
function settleEveryHold(action: Action): void {
  const { creatures, bound } = action.situation;
  if (bound) for (const id of bound) settleHolds(action, action.creature(id));
  else
    for (const creature of tiedAmong(creatures))
      if (isBound(action, creature)) settleHolds(action, action.creature(creature.id));
}

/**
 * Ends whatever the action has made impossible: spells, engagements and holds. `fromScratch` trusts nothing to be as it
 * was, and `changed` is those who may have changed since it was last settled.
 */
export function settle(action: Action, fromScratch = false, changed: readonly Draft[] = action.drafts.touched): void {
  let shaken = fromScratch;
  for (const draft of changed) {
    const { creature, before } = draft;
    if (creature.conditions.length) settleConditions(action, draft);
    if (fromScratch || creature.items !== before.items || creature.conditions !== before.conditions)
      tendFlames(action, creature);
    const hasMoved = creature.at !== before.at;
    if (!fromScratch && !hasMoved && creature.conditions === before.conditions) continue;
    settleEngagements(action, creature, false);
    shaken ||= hasMoved || hasGoneDown(action, draft);
  }
  if (shaken && action.situation.bound?.size !== 0) settleEveryHold(action);
}

/** With no map, a push only ends engagements. */
export function settleAfterPush(action: Action, creature: Creature, since: number): void {
  if (!creature.at && wasPushed(action, creature, since)) settleEngagements(action, creature, true);
}
