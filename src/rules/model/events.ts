import type { Id } from "../../engine/values.ts";
import type { Condition, ConditionName, DeathCause } from "./condition.ts";
import type { CriticalRow } from "./critical-row.ts";
import type { Intent, IntentOf } from "./intent.ts";
import type { SaveName } from "./item.ts";

export const DEGREES = ["terrible", "bad", "poor", "barely", "decent", "good", "great", "superb"] as const;
export type Degree = (typeof DEGREES)[number];

export type Verdict = "miss" | "fumble" | "hit" | "critical";
export type Result = Verdict | Degree | "lost" | "stopped" | "steppedAside" | "moved" | "unaimed" | "done";

export const MODIFIER_SOURCES = [
  "base",
  "listed",
  "typed",
  "str",
  "dex",
  "plus",
  "size",
  "range",
  "situational",
  "free",
  "charge",
  "flanking",
  "iteration",
  "engagedMissile",
  "targetProne",
  "targetHelpless",
  "noDex",
  "armor",
  "touch",
  "itemSize",
  "cmb",
  "unarmed",
  "oneHanded",
  "stability",
  "manyLegs",
  "twoHands",
  "attached",
  "ride",
  "blow",
  "effect",
  "dc",
] as const;

export interface Modifier {
  readonly source: (typeof MODIFIER_SOURCES)[number] | ConditionName;
  readonly value: number;
  /** The GM's name for a condition of their own. */
  readonly label?: string;
}

export function sumOf(modifiers: readonly Modifier[]): number {
  let sum = 0;
  for (const { value } of modifiers) sum += value;
  return sum;
}

export interface AttackDie {
  /** The d6 and the d10, or the d20. */
  readonly faces: readonly number[];
  readonly natural: number;
}

export interface AttackRolled {
  readonly type: "attackRolled";
  readonly on: Id;
  readonly other: Id | null;
  readonly item: Id | null;
  readonly reason: "attack" | "free" | "opportunity" | "snatch";
  readonly die: AttackDie;
  readonly modifiers: readonly Modifier[];
  readonly total: number;
  /** What the target's AC is made of; empty with no target. */
  readonly defence: readonly Modifier[];
  readonly verdict: Verdict | "unaimed";
}

export interface ManeuverRolled {
  readonly type: "maneuverRolled";
  readonly on: Id;
  readonly other: Id;
  readonly maneuver: IntentOf<"maneuver">["maneuver"];
  readonly die: AttackDie;
  readonly modifiers: readonly Modifier[];
  readonly total: number;
  readonly defence: readonly Modifier[];
  readonly degree: Degree;
}

export interface AmountRolled {
  readonly type: "damageRolled" | "healingRolled";
  readonly on: Id;
  readonly formula: string;
  /** An effect's kind of damage, such as "fire". */
  readonly damageType?: string;
  readonly faces: readonly number[];
  /** Set when the damage is fixed: what the dice are worth, and the Fudge die's swing. */
  readonly fixed: { readonly worth: number; readonly swing: number } | null;
  readonly modifiers: readonly Modifier[];
  readonly total: number;
}

export interface SaveRolled {
  readonly type: "saveRolled";
  readonly on: Id;
  readonly save: SaveName;
  readonly reason: "stagger" | "dying" | "effect" | "asked";
  readonly face: number;
  readonly modifiers: readonly Modifier[];
  readonly total: number;
  /** Null for a d20 save whose DC only the GM knows. */
  readonly target: number | null;
  readonly success: boolean | null;
  readonly degree?: Degree;
}

export const ROLL_REASONS = [
  "weaponSave",
  "staggerDrop",
  "bleed",
  "stabilize",
  "firstAid",
  "snatch",
  "morale",
  "reaction",
  "surprise",
  "check",
  "turningCheck",
  "turningAmount",
] as const;

/** Any other roll: its dice, its total and, if it has one, the number that it had to meet. */
export interface CheckRolled {
  readonly type: "rolled";
  readonly on: Id;
  readonly reason: (typeof ROLL_REASONS)[number];
  readonly faces: readonly number[];
  readonly total: number;
  readonly target: number | null;
  readonly success: boolean | null;
}

export const HAPPENINGS = [
  "attackLost",
  "gradedCritical",
  "instantKill",
  "fumbledMiss",
  "fumbledDrop",
  "fumbledBreak",
  "dropped",
  "broke",
  "lostPlus",
  "taken",
  "gave",
  "gaveSeveral",
  "sundered",
  "pickedUp",
  "pickedUpSlowly",
  "drew",
  "stowed",
  "repaired",
  "regainedPlus",
  "spent",
  "staggered",
  "pushed",
  "pushStopped",
  "engaged",
  "released",
  "disengaged",
  "moveStopped",
  "followed",
  "steppedAside",
  "passedThrough",
  "crowded",
  "dragged",
  "declined",
  "woundHealing",
  "woundClosed",
  "exerted",
  "worsened",
  "spentCon",
  "spellBegun",
  "spellInterrupted",
  "spellResolved",
  "drank",
  "unaffected",
  "unturned",
  "sustained",
  "nothingToSustain",
  "oneAction",
  "rested",
  "gainedXp",
  "moraleDue",
  "surpriseForAll",
  "noSurprise",
  "hostile",
  "unfriendly",
  "uncertain",
  "indifferent",
  "friendly",
  "leftBehind",
  "defeated",
] as const;

/** An event that needs no more than who, with whom, what and how much. */
export interface Happening {
  readonly type: (typeof HAPPENINGS)[number];
  readonly on: Id;
  readonly other?: Id;
  readonly item?: Id;
  readonly amount?: number;
}

export type Resistance = "immune" | "halved" | "reduced" | "adjusted";

/** In every event `on` is the creature that it is about. */
export type GameEvent =
  | AttackRolled
  | ManeuverRolled
  | AmountRolled
  | SaveRolled
  | CheckRolled
  | Happening
  | {
      readonly type: "extraRoll" | "confirmRoll";
      readonly on: Id;
      readonly die: AttackDie;
      readonly total: number;
      readonly hit: boolean;
    }
  | {
      readonly type: "tableRolled";
      readonly on: Id;
      readonly faces: readonly number[];
      readonly total: number;
      readonly row: CriticalRow;
      readonly damageType: string;
    }
  | { readonly type: "wounded"; readonly on: Id; readonly row: CriticalRow; readonly damageType: string }
  | {
      readonly type: "damaged";
      readonly on: Id;
      readonly amount: number;
      readonly dealt: number;
      readonly resisted: readonly Resistance[];
      readonly hp: number;
    }
  | { readonly type: "healed"; readonly on: Id; readonly amount: number; readonly hp: number }
  | {
      readonly type: "conditionBegan" | "conditionEnded" | "clockRunning";
      readonly on: Id;
      readonly condition: Condition;
    }
  | { readonly type: "died"; readonly on: Id; readonly cause: DeathCause }
  | {
      readonly type: "initiativeRolled";
      readonly on: Id;
      readonly side: string | null;
      readonly members: readonly Id[];
      readonly faces: readonly number[];
    }
  /** Something that the card lets `on`'s owner, or only the GM, do next. */
  | { readonly type: "offered"; readonly on: Id; readonly gmOnly: boolean; readonly intent: Intent };
