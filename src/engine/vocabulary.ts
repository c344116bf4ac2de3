import type { Timing } from "./durations.ts";
import type { Id } from "./values.ts";

/** The least that the engine needs of a game's types. It compiles against these alone, so it can lean on no rule. */
interface Least {
  rules: object;
  keeping: object;
  creature: { id: Id; hp: number; conditions: readonly Condition[]; items: readonly Item[] };
  stateField: "hp";
  item:
    | { readonly id: Id; readonly quantity: number | null; readonly state: ItemState }
    | { readonly id: Id; readonly quantity: number };
  itemState: string;
  itemField: "quantity" | "state";
  itemValue: number | string | null;
  condition: Readonly<{
    id: Id;
    name: "dead";
    other?: Id;
    cause?: string;
    label?: string;
    amount?: number;
    later?: { readonly effects: unknown };
  }> &
    Timing;
  conditionRule: LeastConditionRule;
  intent: { readonly do: string; readonly override?: boolean };
  event: { readonly type: "conditionBegan" | "conditionEnded"; readonly on: Id; readonly condition: Condition };
  result: "done";
  purpose: string;
  question: string;
  blockReason: "gone" | "itemGone" | "unreadable" | "noCombat";
}

/** Moments that end a condition, if its record names them. */
export type Occasion = "turnStart" | "attack" | "damage" | "combatEnd" | "rest";

/** The part of a condition's record that the engine reads. */
export interface LeastConditionRule {
  /** Each is a separate hurt, so a second one stands beside the first. */
  readonly stacks?: true;
  readonly endsOn?: readonly Occasion[];
  readonly outlivesBearer?: true;
  /** When this part of its timing has run out, it stays for the rule that made it to act on. */
  readonly awaitsRuleAfter?: "turnsLeft" | "lapses";
}

/** A game puts its own types here by declaration merging, as Foundry's types are configured. */
export interface Register {
  least: Least;
}

type Registered<Key extends keyof Least> = Register extends Record<Key, infer Own> ? Own : Register["least"][Key];

export type Rules = Registered<"rules">;
export type Keeping = Registered<"keeping">;
export type MutableCreature = Registered<"creature">;
export type Creature = Readonly<MutableCreature>;
export type StateField = Registered<"stateField">;
export type Item = Registered<"item">;
export type ItemState = Registered<"itemState">;
export type ItemField = Registered<"itemField">;
export type ItemValue = Registered<"itemValue">;
export type Condition = Registered<"condition">;
export type ConditionName = Condition["name"];
export type ConditionRule = Registered<"conditionRule">;
export type Intent = Registered<"intent">;
export type GameEvent = Registered<"event">;
export type Result = Registered<"result">;
export type Purpose = Registered<"purpose">;
export type QuestionName = Registered<"question">;
export type BlockReason = Registered<"blockReason">;
