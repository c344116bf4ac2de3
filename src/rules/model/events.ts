import type { Id } from "../../engine/values.ts";
import type { Condition, ConditionName, DeathCause } from "./condition.ts";
import type { Declared, Listed, NameIn, NameWhere } from "./declared.ts";
import type { Intent } from "./intent.ts";
import type { SaveName } from "./saves.ts";

export const DEGREES = ["terrible", "bad", "poor", "barely", "decent", "good", "great", "superb"] as const;
export type Degree = (typeof DEGREES)[number];

export type Verdict = "miss" | "fumble" | "hit" | "critical";
export type Result = Verdict | Degree | "lost" | "stopped" | "steppedAside" | "moved" | "unaimed" | "done";

export interface Modifier {
  readonly source: Listed<"modifiers"> | ConditionName;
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
  readonly reason: Listed<"saves">;
  readonly face: number;
  readonly modifiers: readonly Modifier[];
  readonly total: number;
  /** Null for a d20 save whose DC only the GM knows. */
  readonly target: number | null;
  readonly success: boolean | null;
  readonly degree?: Degree;
}

/** Any other roll: its dice, its total and, if it has one, the number that it had to meet. */
export interface CheckRolled {
  readonly type: "rolled";
  readonly on: Id;
  readonly reason: NameWhere<"dice", { read: "check" }>;
  readonly faces: readonly number[];
  readonly total: number;
  readonly target: number | null;
  readonly success: boolean | null;
  /** Those for whom it is rolled, when that is a whole side. */
  readonly members?: readonly Id[];
}

type Detailed = NameWhere<"events", { details: unknown }>;
type DetailedEvent = {
  [Name in Detailed]: { readonly type: Name; readonly on: Id } & Declared<"events">[Name]["details"][number];
}[Detailed];

/** An event that needs no more than who, with whom, what and how much. */
export interface Happening {
  readonly type: Exclude<NameIn<"events">, Detailed>;
  readonly on: Id;
  readonly other?: Id;
  readonly item?: Id;
  readonly amount?: number;
}

export type Resistance = "immune" | "halved" | "reduced" | "adjusted";

/** In every event `on` is the creature that it is about. */
export type GameEvent =
  | AttackRolled
  | DetailedEvent
  | AmountRolled
  | SaveRolled
  | CheckRolled
  | Happening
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

/** What an action's own blow did to its target: free attacks strike the other way, and a venom's damage comes later. */
export function damageDealt(events: readonly GameEvent[], target: Id): number {
  for (const event of events) if (event.type === "damaged" && event.on === target) return event.amount;
  return 0;
}

export type EventOf<Type extends GameEvent["type"]> = GameEvent & { readonly type: Type };
