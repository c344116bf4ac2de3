import type { Action } from "../../engine/action.ts";
import { begin } from "../../engine/conditions.ts";
import { isHelpless } from "../mechanics/condition-effects.ts";
import type { MutableCreature } from "../model/creature.ts";
import { type Declarations, onIn } from "../model/declarations.ts";

export const CLOBBERED = {
  author: "d20house",
  settings: { clobbered: onIn("d20house", "combined") },
  conditions: { clobbered: { icon: "knockout ember", oneAction: true, endsOn: ["combatEnd"], asWound: "timed" } },
} as const satisfies Declarations;

/** A single blow of more than half its hit points leaves the victim one standard action on its next turn. */
export function clobber(action: Action, victim: MutableCreature, taken: number): void {
  if (!action.rules.clobbered || taken * 2 <= victim.maxHp || !taken || isHelpless(action, victim)) return;
  begin(action, victim, "clobbered", { rounds: 1 }, { under: "clobbered" });
}
