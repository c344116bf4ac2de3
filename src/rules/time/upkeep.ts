/** Whether a moment of the round can do anything to a creature, or by it. A caller that plays many may skip the rest. */
import type { ConditionRules } from "../../engine/action.ts";
import { ruleOf } from "../../engine/conditions.ts";
import { actsEachTurn } from "../abilities/lingering.ts";
import { mayRegenerate } from "../combat/regenerate.ts";
import { hasFlame } from "../light/burning.ts";
import { can } from "../mechanics/condition-effects.ts";
import type { Creature } from "../model/creature.ts";
import type { Rules } from "../model/declared.ts";
import type { Intent } from "../model/intent.ts";
import { mayHoldAtBay } from "../packets/turn-undead/held-at-bay.ts";

export function needsTurnStart(book: ConditionRules, creature: Creature): boolean {
  const { conditions, memory, profile } = creature;
  for (const { name, deadline } of conditions) {
    const { endsOn, awaitsRuleAfter } = ruleOf(book, name);
    if (name === "dying" || deadline !== undefined || awaitsRuleAfter === "lapses" || endsOn?.includes("turnStart"))
      return true;
  }
  for (const { ability } of profile.reflexes) if (ability.trigger === "turnStart") return true;
  return memory.conOffer !== undefined || mayRegenerate(creature) || conditions.some(actsEachTurn);
}

export function needsTurnEnd(creature: Creature): boolean {
  for (const { turnsLeft } of creature.conditions) if (turnsLeft !== undefined) return true;
  return mayHoldAtBay(creature);
}

export function needsRoundEnd(book: ConditionRules, { conditions }: Creature): boolean {
  for (const { name, lapses } of conditions) if (lapses ?? ruleOf(book, name).awaitsRuleAfter) return true;
  return false;
}

/** Whether a condition of its own, a flame, a wound that it regenerates or the CON offer waits for its turn. What it could do on one does not count. */
export function awaitsTurn(book: ConditionRules, creature: Creature): boolean {
  const { conditions, memory } = creature;
  for (const { name, turnsLeft, deadline } of conditions) {
    if (turnsLeft !== undefined || deadline !== undefined || name === "dying" || name === "casting") return true;
    if (ruleOf(book, name).endsOn?.includes("turnStart")) return true;
  }
  if (hasFlame(creature)) return true;
  return memory.conOffer !== undefined || mayRegenerate(creature) || conditions.some(actsEachTurn);
}

/** Whether it matters that the creature's turn has started before it does this, and does not start after. */
export function needsTurnStartFirst(book: ConditionRules, rules: Rules, creature: Creature, intent: Intent): boolean {
  if (!can(book, creature, "act")) return false;
  const lastsUntilNextTurn =
    ("charge" in intent && intent.charge) || (intent.do === "beginSpell" && rules.spellsResolve === "nextTurn");
  return lastsUntilNextTurn || needsTurnStart(book, creature);
}
