import type { Field } from "../text/blocks.ts";
import type { Key } from "../text/labels.ts";
import { NOTHING } from "../text/words.ts";
import type { Format } from "../types.ts";
import type { Warn } from "../warnings.ts";

/** What each reader of values is given. */
export interface Context {
  readonly format: Format;
  readonly warn: Warn;
  readonly field: (key: Key) => Field | undefined;
}

/** A field's text; empty if it is absent or says "none". */
export function textOf({ field }: Context, key: Key): string {
  const text = field(key)?.text ?? "";
  return NOTHING.test(text) ? "" : text;
}

/** The text of a field that holds numbers. One in no known shape is reported and left empty, never guessed at. */
export function valueOf(context: Context, key: Key): string {
  const text = textOf(context, key);
  const { shaped = true, label = "" } = context.field(key) ?? {};
  if (text && !shaped) context.warn({ code: "notUnderstood", label, text });
  return shaped ? text : "";
}

export function labelOf({ field }: Context, key: Key): string {
  return field(key)?.label ?? "";
}
