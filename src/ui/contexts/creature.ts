import type { SelectOption } from "./common.ts";
import type { ButtonView, FieldView } from "./sheet-controls.ts";

export type GaugeTone = "good" | "warning" | "bad";

export interface VitalsView {
  readonly hp: FieldView;
  readonly max: FieldView;
  readonly percent: number;
  readonly tone: GaugeTone;
  readonly ac: {
    /** Only a monster's AC is typed. */
    readonly field: FieldView | false;
    readonly figure: number;
    readonly ascending: string;
    readonly note: string | false;
  };
}

export interface SaveView {
  readonly name: string;
  readonly label: string;
  readonly figure: string;
  readonly field: FieldView;
}

export interface AlarmView {
  readonly id: string;
  readonly name: string;
  readonly title: string;
  readonly text: string;
  /** Text, since a template takes the number 0 for nothing. */
  readonly rounds: string | null;
  readonly healing: { readonly text: string; readonly pips: readonly { readonly filled: boolean }[] } | false;
}

export interface AlarmsView {
  readonly rows: readonly AlarmView[];
  readonly offer: ButtonView | false;
}

export interface ConditionRow {
  readonly id: string;
  readonly label: string;
  readonly icon: string;
  readonly detail: string;
  readonly hint: string;
  /** What it grants, does each turn and leads to. */
  readonly course: string;
  readonly clock: string;
  readonly grave: boolean;
  /** For the GM. */
  readonly editing: { readonly fields: readonly FieldView[]; readonly remove: ButtonView } | false;
}

export interface EngagementView {
  readonly text: string;
  readonly threat: boolean;
  readonly end: ButtonView | false;
}

export interface ConditionsView {
  readonly rows: readonly ConditionRow[];
  readonly engagements: readonly EngagementView[];
  /** The conditions that the GM can add. */
  readonly options: readonly SelectOption[] | false;
  readonly buttons: readonly ButtonView[];
}
