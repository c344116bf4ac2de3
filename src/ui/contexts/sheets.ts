import type { ClassTableView } from "./class-table.ts";
import type { LabelledText } from "./common.ts";
import type { AlarmsView, ConditionsView, GaugeTone, SaveView, VitalsView } from "./creature.ts";
import type { ButtonGroup, ButtonView, FieldGroup, FieldView, Fold, ListView, RowView } from "./sheet-controls.ts";
import type { StoryView } from "./story.ts";

export interface GlimpseView {
  readonly name: string;
  readonly img: string | null | undefined;
}

export interface PortraitView extends Pick<GlimpseView, "img"> {
  readonly editable: boolean;
}

export interface LastChangeView {
  readonly lastChange: { readonly summary: string; readonly loss: number } | undefined;
}

/** What every sheet is given. Foundry adds `editable` and `rootId`. */
export interface SheetFrame extends GlimpseView, PortraitView, LastChangeView {
  readonly rootId: string;
}

/** A user with limited permission gets the frame alone. */
export type SheetContext<View> = SheetFrame & ({ readonly limited: true } | ({ readonly limited?: never } & View));

export interface AbilityView {
  readonly score: FieldView;
  readonly modifier: string;
  /** The score in force, if points of it are lost. */
  readonly now: string;
  readonly tone: "good" | "bad" | "plain";
  readonly check: ButtonView;
}

export interface PurseView {
  readonly coins: readonly FieldView[];
  readonly load: string;
  readonly speed: string;
  readonly percent: number;
  readonly tone: GaugeTone;
  readonly buttons: readonly ButtonView[];
}

/** One tab's share of a character's sheet. */
export interface PanelView {
  readonly purse?: PurseView;
  readonly lists?: readonly ListView[];
  readonly conditions?: ConditionsView;
  readonly actions?: readonly ButtonGroup[];
  readonly ready?: ListView;
  readonly story?: StoryView;
  readonly notes?: FieldView;
  readonly groups?: readonly FieldGroup[];
}

interface CreatureView {
  readonly identity: readonly FieldView[];
  readonly vitals: VitalsView;
  readonly alarms: AlarmsView;
  /** Why its numbers differ from its fields; blank if they do not. */
  readonly losses: string;
  readonly saves: readonly SaveView[];
}

export interface CharacterView extends CreatureView {
  readonly xp: {
    readonly field: FieldView;
    readonly goal: string;
    readonly percent: number;
    readonly levelUp: ButtonView | false;
  };
  readonly figures: readonly LabelledText[];
  readonly abilities: readonly AbilityView[];
  /** For the owner of a character that is still blank. */
  readonly rollUp: ButtonView | false;
  /** Its conditions in brief, for the tabs that do not list them. */
  readonly marks: ConditionsView["rows"];
  readonly tab: string;
  readonly tabList: readonly { readonly id: string; readonly label: string; readonly active: boolean }[];
  readonly panel: PanelView;
}

export interface RoutineView {
  readonly rows: readonly RowView[];
  /** Null when the routine is a single blow. */
  readonly all: ButtonView | null;
}

export interface MonsterView extends CreatureView {
  readonly rollsHp: FieldView | false;
  readonly findsFairFight: boolean;
  readonly statistics: readonly FieldView[];
  readonly morale: { readonly field: FieldView; readonly button: ButtonView };
  readonly powers: ListView | false;
  readonly addAttack: ButtonView;
  readonly routines: readonly RoutineView[];
  readonly belongings: ListView;
  readonly addItems: readonly ButtonView[];
  readonly conditions: ConditionsView;
  readonly actions: readonly ButtonGroup[];
  readonly folds: readonly Fold[];
}

export interface AbilityRow {
  readonly name: string;
  readonly sentence: string;
  /** The record itself, if it cannot be read. */
  readonly stored: string;
  readonly tools: readonly ButtonView[];
}

export interface AbilitiesView {
  readonly rows: readonly AbilityRow[];
  readonly empty: string;
  readonly canSpring: boolean;
  readonly buttons: readonly ButtonView[];
}

/** A player's view of an unidentified item has only its kind and a group. */
export interface ItemView {
  readonly kind: string;
  readonly unidentified?: FieldView | false;
  readonly trueName?: FieldView | false;
  readonly groups: readonly FieldGroup[];
  readonly table?: ClassTableView | undefined;
  readonly abilities?: AbilitiesView | null;
  readonly charges?: FieldGroup | false;
  readonly description?: FieldView;
  readonly folds: readonly Fold[];
}
