import type { OptionLabels } from "./common.ts";

export interface CriticalRowView {
  readonly total: number;
  readonly range: string;
  readonly severity: string;
  readonly chance: string;
  readonly throws: string;
  /** The width of its bar, as a percentage. */
  readonly bar: string;
  readonly place: string;
  readonly damage: string;
  readonly wounds: readonly { readonly text: string; readonly hint: string }[];
  readonly narration: string;
}

export interface CriticalRowsView {
  readonly isIdle: boolean;
  readonly shares: readonly { readonly severity: string; readonly label: string; readonly chance: string }[];
  readonly rows: readonly CriticalRowView[];
}

export interface GradeView {
  readonly face: number;
  readonly result: string;
  readonly chance: string;
  readonly odds: string;
}

export interface GradesView {
  readonly grades: readonly {
    readonly title: string;
    readonly hint: string;
    readonly isIdle: boolean;
    readonly rows: readonly GradeView[];
  }[];
}

export interface CriticalTablesView extends CriticalRowsView, GradesView {
  readonly isOwn: boolean;
  readonly isGone: boolean;
  readonly hasOwn: boolean;
  readonly name: string | undefined;
  readonly victims: string;
}

export interface DraftWoundView {
  readonly condition: string;
  readonly choices: OptionLabels;
  readonly hasClock: boolean;
  readonly rounds: string;
  readonly inRounds: string;
}

export interface DraftRowView {
  readonly index: number;
  readonly number: number;
  readonly isFaulty: boolean;
  readonly from: string;
  readonly to: string;
  readonly place: string;
  readonly damage: string;
  readonly narration: string;
  readonly wounds: readonly DraftWoundView[];
}

export interface TableEditorView {
  readonly rows: readonly DraftRowView[];
  readonly coverage: readonly { readonly total: number; readonly state: "once" | "overlap" | "gap" }[];
  readonly faults: readonly string[];
  readonly isEdited: boolean;
}
