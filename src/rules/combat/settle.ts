import type { Action, ConditionRules } from "../../engine/action.ts";
import { isNewly, ruleOf } from "../../engine/conditions.ts";
import { isKept, settleCaptivity } from "../mechanics/captives.ts";
import { can, isHelpless } from "../mechanics/condition-effects.ts";
import { tendFlames } from "../mechanics/flames.ts";
import { drop, isLoose } from "../mechanics/hands.ts";
import { wasPushed } from "../mechanics/push.ts";
import type { Creature, MutableCreature } from "../model/creature.ts";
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

function hasGoneDown(action: Action, creature: Creature, before: Creature | undefined): boolean {
  return isNewly(action, creature, "dead") || (isHelpless(action, creature) && !(before && isHelpless(action, before)));
}

function dropIfDue(action: Action, creature: MutableCreature): void {
  for (const { name } of creature.conditions)
    if (ruleOf(action, name).dropsHeld && isNewly(action, creature, name))
      for (const item of creature.items.filter(isLoose)) drop(action, creature, item);
}

/**
 * Ends whatever the action has made impossible: spells, engagements and holds. `fromScratch` trusts nothing to be as it
 * was, and `changed` is those who may have changed since it was last settled.
 */
export function settle(
  action: Action,
  fromScratch = false,
  changed: Iterable<MutableCreature> = action.touched.values(),
): void {
  let shaken = fromScratch;
  for (const creature of changed) {
    const before = action.situation.creatures.get(creature.id);
    if (creature.conditions.length) {
      if (!can(action, creature, "attack") || !can(action, creature, "cast")) interruptSpell(action, creature);
      if (creature.conditions !== before?.conditions) dropIfDue(action, creature);
      settleHolds(action, creature);
    }
    if (fromScratch || creature.items !== before?.items || creature.conditions !== before.conditions)
      tendFlames(action, creature);
    const hasMoved = creature.at !== before?.at;
    if (!fromScratch && !hasMoved && creature.conditions === before.conditions) continue;
    settleEngagements(action, creature, false);
    shaken ||= hasMoved || hasGoneDown(action, creature, before);
  }
  if (!shaken) return;
  // The dead, those clung to and those who keep captives carry no record of it.
  const { creatures, bound } = action.situation;
  if (bound) for (const id of bound) settleHolds(action, action.creature(id));
  else
    for (const creature of creatures.values())
      if (isBound(action, creature)) settleHolds(action, action.creature(creature.id));
}

/** With no map, a push only ends engagements. */
export function settleAfterPush(action: Action, creature: Creature, since: number): void {
  if (!creature.at && wasPushed(action, creature, since)) settleEngagements(action, creature, true);
}
