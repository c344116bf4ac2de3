import type { LabelledText, SelectOption } from "./common.ts";

/** What a button on an actor's sheet can do. */
export type SheetAction =
  | "attack"
  | "maneuver"
  | "snatch"
  | "sunderWorn"
  | "turn"
  | "cast"
  | "drink"
  | "use"
  | "rollSave"
  | "rollCheck"
  | "explore"
  | "handle"
  | "adjustLight"
  | "give"
  | "sell"
  | "shop"
  | "handCoins"
  | "rollUp"
  | "firstAid"
  | "perform"
  | "breakEngagement"
  | "rollAbilities"
  | "rollHitPoints"
  | "levelUp"
  | "countAsDamage"
  | "rollTreasure"
  | "createItem"
  | "openItem"
  | "deleteItem"
  | "addCondition"
  | "removeCondition";

/** What the buttons at the foot of any sheet do with the last edit. */
export type FormAction = "undoChange" | "keepChanges";

/** What a button on an item's sheet can do. */
export type ItemAction = "addAbility" | "editAbility" | "removeAbility" | "springTrap";

/** What the buttons of an ability's editor do. */
export type EditorAction = "addEffect" | "removeEffect" | "raiseEffect" | "lowerEffect" | "leaveEditor";

export interface ButtonView {
  readonly action: SheetAction | FormAction | ItemAction | EditorAction;
  readonly label: string;
  /** What a screen reader calls it, where the label relies on the row that it is in. */
  readonly spoken?: string;
  readonly icon?: string;
  /** A quiet button shows only its icon. */
  readonly look?: "primary" | "quiet" | undefined;
  /** Its `data-` attributes. */
  readonly data?: Readonly<Record<string, string | number>>;
  /** What dragging it to the hotbar carries. */
  readonly drag?: string;
}

export interface ButtonGroup {
  readonly key: string;
  readonly title: string;
  readonly aside?: string;
  readonly buttons: readonly ButtonView[];
}

export interface FieldOption extends SelectOption {
  /** In a list of tick boxes. */
  readonly ticked?: boolean;
  /** A word that the rules do not know. */
  readonly isUnread?: boolean;
}

export interface OptionSet {
  readonly label: string;
  readonly options: readonly FieldOption[];
}

export interface FieldDetails {
  /** By default, the string named after the path's last part. */
  readonly label?: string;
  /** What a screen reader calls it, where the label relies on the row that it is in. */
  readonly spoken?: string;
  readonly kind?: "text" | "area" | "ticks";
  readonly options?: readonly FieldOption[];
  /** Options under headings, which follow any others. */
  readonly sets?: readonly OptionSet[];
  /** Those of its tick boxes that are ticked. */
  readonly chosen?: readonly FieldOption[];
  /** For a number that can be typed over, the one in force. */
  readonly placeholder?: string | number;
  readonly problem?: string | null;
  /** An AC, which is stored ascending and typed as the world shows it. */
  readonly ac?: boolean;
  /** The kind of number, where its path does not say. */
  readonly entry?: string;
  readonly span?: "two" | "all";
}

export interface FieldView extends Omit<FieldDetails, "kind"> {
  readonly kind: "text" | "number" | "checkbox" | "select" | "area" | "ticks";
  readonly path: string;
  readonly embedded: boolean;
  readonly value: string | number | boolean | null;
  /** The number in force while the field is blank. */
  readonly usual: number | null;
  /** How to type in it, shown on hovering. */
  readonly tip: string;
}

export interface FieldGroup {
  readonly key: string;
  readonly title: string;
  readonly hint?: string;
  readonly fields: readonly FieldView[];
}

export interface Fold {
  readonly key: string;
  readonly title: string;
  /** What is in it, to be read without opening it. */
  readonly aside?: string;
  /** What is wrong with a field in it. */
  readonly problem?: string | null | undefined;
  readonly groups: readonly FieldGroup[];
}

export interface RowView {
  /** Blank for a row that is no item. */
  readonly id: string;
  readonly name: string;
  readonly img: string;
  /** What a click on the row does. */
  readonly main: ButtonView;
  readonly note?: string;
  readonly badge?: { readonly text: string; readonly tone: "plain" | "good" | "warning" | "bad" } | null;
  /** For the GM, what an unidentified item really is. */
  readonly disguise?: string;
  readonly problem?: string | null;
  readonly figures?: readonly LabelledText[];
  readonly fields?: readonly FieldView[];
  readonly buttons?: readonly ButtonView[];
  readonly tools?: readonly ButtonView[];
  /** Not ready for use. */
  readonly idle?: boolean;
}

export interface ListView {
  readonly key: string;
  readonly title: string;
  readonly aside?: string;
  readonly problem?: string | null;
  /** A line above its rows, of what protects the creature. */
  readonly defences?: string;
  readonly buttons: readonly ButtonView[];
  readonly rows: readonly RowView[];
  readonly empty?: string;
}
