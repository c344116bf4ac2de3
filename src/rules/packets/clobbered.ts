import type { Action } from "../../engine/action.ts";
import { isHelpless } from "../mechanics/condition-effects.ts";
import { begin, forRounds } from "../mechanics/conditions.ts";
import type { MutableCreature } from "../model/creature.ts";

/** A single blow of more than half its hit points leaves the victim one standard action on its next turn. */
export function clobber(action: Action, victim: MutableCreature, taken: number): void {
  if (!action.rules.clobbered || taken * 2 <= victim.maxHp || !taken || isHelpless(victim)) return;
  begin(action, victim, "clobbered", forRounds(action, victim, 1));
}
