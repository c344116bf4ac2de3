/** Whether a moment of the round can do anything to a creature, or by it. A caller that plays many may skip the rest. */
import type { ConditionRules } from "../../engine/action.ts";
import { ruleOf } from "../../engine/conditions.ts";
import type { Creature } from "../model/creature.ts";
import { mayHoldAtBay } from "../packets/turn-undead/held-at-bay.ts";

export function needsTurnStart(book: ConditionRules, { conditions, memory, profile }: Creature): boolean {
  for (const { name, deadline } of conditions) {
    const { endsOn, awaitsRuleAfter } = ruleOf(book, name);
    if (name === "dying" || deadline !== undefined || awaitsRuleAfter === "lapses" || endsOn?.includes("turnStart"))
      return true;
  }
  for (const { trigger } of profile.abilities) if (trigger === "turnStart") return true;
  return memory.conOffer !== undefined;
}

export function needsTurnEnd(creature: Creature): boolean {
  for (const { turnsLeft } of creature.conditions) if (turnsLeft !== undefined) return true;
  return mayHoldAtBay(creature);
}

export function needsRoundEnd(book: ConditionRules, { conditions }: Creature): boolean {
  for (const { name, lapses } of conditions) if (lapses ?? ruleOf(book, name).awaitsRuleAfter) return true;
  return false;
}
