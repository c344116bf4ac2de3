import type { Action } from "../../engine/action.ts";
import type { MutableCreature } from "../model/creature.ts";

export function spendTurning(action: Action, cleric: MutableCreature): void {
  if (cleric.profile.turningLevel <= 0) action.refuse({ reason: "cannotTurn", on: cleric.id });
  if (cleric.profile.turningsPerDay === null) return;
  if (cleric.turningsUsed >= cleric.profile.turningsPerDay) action.forbid({ reason: "noUsesLeft", on: cleric.id });
  cleric.turningsUsed++;
}
