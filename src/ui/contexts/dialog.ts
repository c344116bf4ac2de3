export interface DialogOption {
  readonly value: string;
  readonly label: string;
  readonly chosen?: boolean;
}

/** It has one of `number`, `example`, `tick`, `one` and `many`. */
export interface DialogFieldView {
  readonly name: string;
  readonly label: string;
  readonly isTyped: boolean;
  readonly number?: number | null;
  /** What an empty line of text shows. */
  readonly example?: string;
  readonly isTick: boolean;
  readonly tick?: boolean;
  readonly one?: readonly DialogOption[];
  readonly many?: readonly DialogOption[];
}

export interface DialogView {
  readonly text: string | undefined;
  readonly fields: readonly DialogFieldView[];
}
