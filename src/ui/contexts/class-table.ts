import type { FieldView } from "./sheet-controls.ts";

export type TableAction =
  "paste" | "addLevel" | "removeLevel" | "addSkill" | "removeSkill" | "discard" | "undo" | "copy";

interface ColumnView {
  readonly key: string;
  readonly short: string;
  readonly label: string;
  /** It is the first of its group. */
  readonly starts: boolean;
}

interface CellView extends Pick<ColumnView, "key" | "starts"> {
  readonly text: string;
  readonly spoken: string;
  readonly isFaulty: boolean;
  /** It differs from the level before. */
  readonly isNew: boolean;
}

export interface ClassTableView {
  readonly canEdit: boolean;
  readonly canCopy: boolean;
  readonly aside: string;
  readonly groups: readonly { readonly label: string; readonly span: number }[];
  readonly columns: readonly ColumnView[];
  readonly rows: readonly { readonly level: number; readonly isOwners: boolean; readonly cells: readonly CellView[] }[];
  /** What the skills' initials stand for. */
  readonly legend: string;
  readonly skills: readonly { readonly fields: readonly FieldView[]; readonly remove: string }[];
  /** Why the table on show is not saved. */
  readonly faults: readonly string[];
  /** What was last done that can be undone. */
  readonly done: string;
  readonly pasted: string;
  readonly pasteProblem: string;
  readonly pasteOrder: string;
}
