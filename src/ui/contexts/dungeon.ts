import type { LabelledText, SelectOption } from "./common.ts";

/** A light, a spell or a wound. */
export interface RunningRow {
  readonly key: string;
  readonly img: string;
  readonly name: string;
  readonly whose: string;
  readonly left: string;
  readonly tone: "plain" | "warning" | "bad";
  /** What the GM's button for it is called; blank if it has none. */
  readonly adjust: string;
}

export interface RunningList {
  readonly key: string;
  readonly title: string;
  readonly rows: readonly RunningRow[];
  readonly empty: string;
}

export interface Choice extends SelectOption {
  readonly chosen: boolean;
}

export interface WanderingView {
  /** The odds, in a few words. */
  readonly summary: string;
  readonly where: string;
  readonly problem: string;
  readonly none: Choice;
  readonly shelves: readonly { readonly label: string; readonly tables: readonly Choice[] }[];
  readonly chances: readonly Choice[];
  readonly intervals: readonly Choice[];
}

export interface PressView {
  readonly value: string;
  readonly label: string;
}

export interface TurnView {
  readonly now: string;
  readonly date: string;
  /** One for each turn of the hour that leads to a rest. */
  readonly pips: readonly { readonly isSpent: boolean; readonly isRest: boolean }[];
  readonly figures: readonly (LabelledText & { readonly isUrgent: boolean })[];
  readonly lists: readonly RunningList[];
  readonly explorers: readonly Choice[];
  readonly attempts: readonly (PressView & { readonly icon: string })[];
  /** Null for a player, as is `meeting`. */
  readonly wandering: WanderingView | null;
  readonly meeting: { readonly text: string; readonly steps: readonly PressView[] } | null;
}
