import type { LabelledValue } from "../text/labelled-value.ts";
import type { Key } from "../text/labels.ts";
import { NOTHING } from "../text/words.ts";
import type { Format } from "../model/types.ts";
import type { WarningSink } from "../model/warnings.ts";
import type { Value } from "./value.ts";

/** What each reader of values is given. */
export interface Context {
  readonly format: Format;
  readonly warn: WarningSink;
  readonly field: (key: Key) => LabelledValue | undefined;
  /** The field to take from, which is empty if it is absent or says "none". */
  readonly value: (key: Key) => Value;
  /** The same, for a label that a block may have more than once. */
  readonly values: (key: Key) => Value[];
}

/** A look at a field's text, which uses none of it up. */
export function textOf({ field }: Context, key: Key): string {
  const text = field(key)?.text ?? "";
  return NOTHING.test(text) ? "" : text;
}
