export interface SelectOption {
  readonly value: string;
  readonly label: string;
}

/** A drop-down list's labels, by their values. */
export type OptionLabels = Readonly<Record<string, string>>;

export interface LabelledText {
  readonly label: string;
  readonly text: string;
}

/** For a template that reads nothing. */
export type NoContext = object;
