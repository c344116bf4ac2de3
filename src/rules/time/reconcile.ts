/** Brings creatures into line with the present rules, and with what has been done to them by hand. */
import type { Action } from "../../engine/action.ts";
import { end, has, ruleOf } from "../../engine/conditions.ts";
import { endOverdue } from "../../engine/expiry.ts";
import { settle } from "../combat/settle.ts";
import { burnLights } from "../light/burning.ts";
import { settleDrain } from "../mechanics/drain.ts";
import type { MutableCreature } from "../model/creature.ts";
import type { Result } from "../model/events.ts";
import type { IntentOf } from "../model/intent.ts";
import { withdrawConOffer } from "../packets/dying/dying.ts";
import { liftDeath, reconcileVitality } from "../packets/dying/reconcile.ts";
import { settleEngagements } from "../packets/engagement.ts";
import { dropSpell } from "../packets/spell-delay.ts";
import { endGrip, isGrip } from "../packets/maneuvers/grips.ts";
import { reconcileTurning } from "../packets/turn-undead/turning.ts";

/** A death that was put on by hand has no cause, and has cleared nothing yet. */
function reconcileDeath(action: Action, creature: MutableCreature): void {
  if (creature.hp > 0) liftDeath(action, creature);
  if (!has(creature, "dead")) return;
  for (const { id, name, cause } of creature.conditions) {
    if (name === "dead" && !cause) withdrawConOffer(creature);
    if (name !== "dead" && !ruleOf(action, name).outlivesBearer) end(action, creature, id);
  }
}

/** What the GM or a spell put on names no switch, binds nobody and waits for no round, so it stays. */
function endSwitchedOff(action: Action, creature: MutableCreature): void {
  const { rules } = action;
  const switches: Partial<Record<string, unknown>> = rules;
  if (!rules.dying) withdrawConOffer(creature);
  if (!rules.engagement) settleEngagements(action, creature, true);
  for (const condition of creature.conditions) {
    const { id, name, under, lapses } = condition;
    if (under && switches[under] === false) end(action, creature, id);
    else if (!rules.engagement && name === "casting" && lapses) dropSpell(action, creature, condition);
    else if (!rules.maneuvers && isGrip(condition)) endGrip(action, creature.id, condition);
  }
}

/** An Undo can bring back what only a combat that has ended could have kept going. */
function endWithLostCombat(action: Action, creature: MutableCreature, combats: readonly string[]): void {
  if (!action.clock) settleEngagements(action, creature, true);
  for (const condition of creature.conditions) {
    if (!condition.lapses || combats.includes(condition.lapses.combat)) continue;
    if (condition.name === "casting") dropSpell(action, creature, condition);
    else end(action, creature, condition.id);
  }
}

/** Doing it twice changes nothing more. It throws no die, asks nothing and kills nobody. */
export function reconcile(action: Action, { who, combats }: IntentOf<"settle">): Result {
  for (const creature of action.creatures(who)) {
    // What has something to follow it waits for its bearer's turn, since that may take dice.
    endOverdue(
      action,
      creature,
      creature.conditions.filter(({ later }) => !later),
    );
    burnLights(action, creature);
    settleDrain(creature);
    reconcileDeath(action, creature);
    reconcileVitality(action, creature);
    endSwitchedOff(action, creature);
    if (combats) endWithLostCombat(action, creature, combats);
    reconcileTurning(action, creature);
  }
  settle(action, true);
  return "done";
}
