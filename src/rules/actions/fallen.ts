import type { ConditionRules } from "../../engine/action.ts";
import { has } from "../../engine/conditions.ts";
import { isDefeated, isHelpless, sideOf } from "../mechanics/condition-effects.ts";
import type { Creature } from "../model/creature.ts";
import type { Fallen } from "../model/intent.ts";

export function fallenOf(book: ConditionRules, creature: Creature): Fallen | null {
  if (!isDefeated(book, creature) && !isHelpless(book, creature)) return null;
  const fallen = { id: creature.id, side: sideOf(creature), xpValue: creature.profile.xpValue };
  return has(creature, "dead") ? fallen : { ...fallen, alive: true };
}
