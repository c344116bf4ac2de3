import type { Id } from "../../engine/values.ts";
import type { ConditionName } from "./condition.ts";

export const BLOCK_REASONS = [
  "gone",
  "itemGone",
  "condition",
  "targetDead",
  "self",
  "notInHand",
  "broken",
  "armLost",
  "outOfReach",
  "outOfRange",
  "tooClose",
  "engagedMissile",
  "engagedSpell",
  "heldAtBay",
  "noAmmunition",
  "noneLeft",
  "tooFew",
  "noHand",
  "unreadable",
  "packetOff",
  "tooLarge",
  "notLargeEnough",
  "wrongWeapon",
  "nothingHeld",
  "untrippable",
  "armorSunder",
  "notAccessible",
  "notGrappling",
  "alreadyCasting",
  "noUsesLeft",
  "cannotTurn",
  "noConOffer",
  "conTooLow",
  "notDying",
  "steadfast",
  "notProne",
  "notEngaging",
  "nothingToDo",
  "noCombat",
  "movedSince",
] as const;

/** Why the rules refuse an action. */
export interface Block {
  readonly reason: (typeof BLOCK_REASONS)[number];
  readonly on: Id;
  readonly other?: Id;
  readonly item?: Id;
  readonly condition?: ConditionName;
  /** Not even the GM can let it through, because there is nothing to resolve. */
  readonly final?: boolean;
}
