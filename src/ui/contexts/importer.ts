import type { ArrivalsView } from "./arrivals.ts";
import type { LabelledText, OptionLabels } from "./common.ts";

export interface ImporterField {
  readonly id: string;
  readonly creature: number;
  readonly field: string;
  /** What it holds, for the layout. */
  readonly name: string;
  readonly label: string;
  readonly value: string;
  readonly problem: string;
  /** What a blank comes to. */
  readonly blank?: string;
  readonly options?: OptionLabels;
  readonly isSwitch?: boolean;
  readonly isLong?: boolean;
}

export interface FormView {
  readonly name: ImporterField;
  readonly main: readonly ImporterField[];
  readonly attacks: { readonly label: string; readonly remove: string; readonly fields: readonly ImporterField[] }[];
  readonly rest: readonly ImporterField[];
}

export interface PowerView {
  readonly id: string;
  /** The creature's place and the power's key, for its controls. */
  readonly place: string;
  readonly name: string;
  readonly sentence: string;
  readonly words: string;
  readonly unplayed: string;
  readonly isConfirmed: boolean;
  /** Says that it was assumed or changed, if it was. */
  readonly mark: string;
  readonly isEditable: boolean;
}

export interface ReadingView {
  readonly index: number;
  readonly name: string;
  readonly count: number;
  /** Null while its values are only shown. */
  readonly form: FormView | null;
  readonly open: string;
  readonly problems: string | null;
  readonly format: string;
  readonly formats: OptionLabels;
  readonly main: readonly LabelledText[];
  readonly rest: readonly LabelledText[];
  readonly powers: readonly PowerView[];
  readonly reminders: readonly LabelledText[];
  readonly switches: readonly {
    readonly field: string;
    readonly label: string;
    readonly value: boolean;
    readonly guessed: boolean;
  }[];
  readonly size: { readonly value: string; readonly guessed: boolean };
  readonly warnings: readonly string[];
}

export interface ImporterView {
  readonly text: string;
  /** Shown in place of the stat blocks. */
  readonly arrivals: ArrivalsView | null;
  readonly hasFiles: boolean;
  readonly problem: string | null;
  readonly creatures: readonly ReadingView[];
  readonly unshown: number;
  readonly sizes: OptionLabels;
  readonly scene: string | undefined;
  readonly place: boolean;
  readonly hidden: boolean;
  readonly tally: string;
  readonly crowded: boolean;
}
