import type { Action } from "../../engine/action.ts";
import { isNewly, ruleOf } from "../../engine/conditions.ts";
import { can } from "../mechanics/condition-effects.ts";
import { drop, isLoose } from "../mechanics/hands.ts";
import { wasPushed } from "../mechanics/push.ts";
import type { Creature, MutableCreature } from "../model/creature.ts";
import { interruptSpell, settleEngagements } from "../packets/engagement.ts";
import { isGrip, settleGrips } from "../packets/maneuvers/grips.ts";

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
      if (!can(action, creature, "attack")) interruptSpell(action, creature);
      if (creature.conditions !== before?.conditions) dropIfDue(action, creature);
      settleGrips(action, creature);
    }
    const hasMoved = creature.at !== before?.at;
    if (!fromScratch && !hasMoved && creature.conditions === before.conditions) continue;
    settleEngagements(action, creature, false);
    shaken ||= hasMoved || isNewly(action, creature, "dead");
  }
  if (!shaken) return;
  // Neither the dead nor those clung to carry a record of who holds them.
  const { creatures, bound } = action.situation;
  if (bound) for (const id of bound) settleGrips(action, action.creature(id));
  else
    for (const { id, conditions } of creatures.values())
      if (conditions.length && conditions.some(isGrip)) settleGrips(action, action.creature(id));
}

/** With no map, a push only ends engagements. */
export function settleAfterPush(action: Action, creature: Creature, since: number): void {
  if (!creature.at && wasPushed(action, creature, since)) settleEngagements(action, creature, true);
}
