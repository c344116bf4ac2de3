import type { Id } from "./values.ts";
import type { BlockReason, ConditionName } from "./vocabulary.ts";

/** Why the rules refuse an action. */
export interface Block {
  readonly reason: BlockReason;
  readonly on: Id;
  readonly other?: Id;
  readonly item?: Id;
  readonly condition?: ConditionName;
  /** How much it would take, and how much there is. */
  readonly shortfall?: { readonly wanted: number; readonly held: number };
  /** Not even the GM can let it through, because there is nothing to resolve. */
  readonly final?: boolean;
}
