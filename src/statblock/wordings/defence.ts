/** The form of a table of defences. Each wording is for a whole clause, with its subject taken off. */
import type { Defences } from "../model/powers.ts";

export interface DefenceRead extends Defences {
  readonly isAssumed?: boolean;
  /** The clause says more than is played. */
  readonly isPartial?: boolean;
}

export type DefenceWording = readonly [RegExp, (...groups: string[]) => DefenceRead | null];
