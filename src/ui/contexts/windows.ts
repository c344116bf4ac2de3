import type { OptionLabels } from "./common.ts";

/** What every window is given, besides its own view. */
export interface WindowFrame {
  readonly isGM: boolean;
}

export interface SettingView {
  readonly key: string;
  readonly id: string;
  readonly label: string;
  readonly hint: string;
  readonly value: string | boolean;
  /** Null for a switch. */
  readonly options: OptionLabels | null;
  /** Why it does nothing just now; blank if it does something. */
  readonly idle: string;
  readonly locked: boolean;
}

export interface LadderView {
  readonly idle: string;
  readonly results: OptionLabels;
  readonly rungs: readonly {
    readonly degree: string;
    readonly label: string;
    readonly margin: string;
    readonly value: string;
  }[];
}

export interface PresetView {
  readonly name: string;
  readonly label: string;
  readonly summary: string;
  readonly facts: readonly { readonly icon: string; readonly text: string }[];
  readonly chosen: boolean;
}

export interface PresetsView {
  readonly presets: readonly PresetView[];
  readonly isCustom: boolean;
}

interface WindowWithPresets extends PresetsView {
  /** Keeps the ids of two windows apart. */
  readonly prefix: string;
  readonly withFacts: boolean;
}

export interface WelcomeView extends WindowWithPresets {
  readonly acDisplay: SettingView;
}

/** What the Rules window says of the last file. */
export interface ImportNews {
  readonly refused: boolean;
  readonly lines: readonly string[];
}

export interface SettingGroup {
  readonly name: string;
  readonly title: string;
  readonly credit: string | false;
  readonly fields: readonly SettingView[];
}

export interface RulesView extends WindowWithPresets {
  readonly page: string;
  readonly pageLabel: string;
  readonly pages: readonly { readonly name: string; readonly label: string; readonly current: boolean }[];
  readonly ladder: LadderView | false;
  readonly groups: readonly SettingGroup[];
  readonly news: ImportNews | null;
}

export interface CheckRow {
  readonly name: string;
  readonly verdict: string;
  readonly seen: string | false;
  readonly word: string;
  readonly label: string;
}

export interface SelfCheckView {
  readonly summary: string;
  readonly rows: readonly CheckRow[];
  readonly byHand: readonly string[];
  readonly isUnderWay: boolean;
  readonly hasReport: boolean;
}
