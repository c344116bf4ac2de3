import * as v from "valibot";

/** Reads a flag that holds JSON text. Null if it is absent or not of that shape. */
export function readStoredJson<Schema extends v.GenericSchema>(
  schema: Schema,
  text: unknown,
): v.InferOutput<Schema> | null {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text);
  return parsed.success ? parsed.output : null;
}
