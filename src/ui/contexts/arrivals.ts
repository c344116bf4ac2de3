import type { LabelledText, OptionLabels } from "./common.ts";

export interface ArrivalView {
  readonly id: number;
  readonly name: string;
  /** What it is, and from which system. */
  readonly subtitle: string;
  readonly choice: string;
  readonly choices: OptionLabels;
  readonly isSkipped: boolean;
  /** Says that it is in the world, or in the list, already. */
  readonly twin: string;
  readonly main: readonly LabelledText[];
  readonly rest: readonly LabelledText[];
  readonly guessed: readonly string[];
  readonly left: readonly string[];
}

/** Actors from another system, in the import window. */
export interface ArrivalsView {
  readonly files: readonly { readonly name: string; readonly count: number; readonly isFaulty: boolean }[];
  readonly moreFiles: number;
  readonly problems: readonly string[];
  readonly passedOver: string;
  readonly actors: readonly ArrivalView[];
  readonly unshown: number;
  /** How many are in the world already. */
  readonly twins: number;
  readonly tally: string;
  readonly progress: { readonly done: number; readonly total: number } | null;
  readonly isReady: boolean;
}
