import type { ButtonView, FieldGroup, FieldView, Fold } from "./sheet-controls.ts";

export interface EffectList {
  readonly cards: readonly EffectCard[];
  /** What is in it, to be read while it is folded. */
  readonly aside: string;
  readonly problem: string | null;
  /** One for each type of effect that can be added. */
  readonly buttons: readonly ButtonView[];
}

export interface EffectCard {
  readonly key: number;
  readonly title: string;
  readonly icon: string;
  readonly problem: string | null;
  readonly tools: readonly ButtonView[];
  readonly fields: readonly FieldView[];
  readonly folds: readonly Fold[];
  /** What follows a condition, and the save against that. */
  readonly later: (EffectList & { readonly fields: readonly FieldView[] }) | false;
}

export interface AbilityEditorView {
  readonly sentence: string;
  readonly groups: readonly FieldGroup[];
  readonly effects: EffectList;
  readonly folds: readonly Fold[];
}

export interface AbilityEditorContext extends AbilityEditorView {
  readonly rootId: string;
  /** Why it was not saved; blank until that has been tried. */
  readonly refusal: string;
}
