/** Values that are laid over a document's own for a time, and then taken off without trace. */
import * as v from "valibot";

const ValuesSchema = v.record(v.string(), v.nullable(v.union([v.string(), v.number()])));
/** By the path of each field. */
export type Values = Readonly<v.InferOutput<typeof ValuesSchema>>;

export const OverlaySchema = v.object({ set: ValuesSchema, under: ValuesSchema });
export type Overlay = v.InferOutput<typeof OverlaySchema>;

export const NO_OVERLAY: Overlay = { set: {}, under: {} };

function where(values: Values, isWanted: (path: string) => boolean): Values {
  return Object.fromEntries(Object.entries(values).filter(([path]) => isWanted(path)));
}

/**
 * What to write so that `wanted` lies over the document's own values, and what to remember; null if nothing.
 * A field that somebody has changed meanwhile is the document's own from then on.
 */
export function overlaid(
  now: Values,
  { set: laid, under }: Overlay,
  wanted: (own: Values) => Values,
): { readonly update: Values; readonly overlay: Overlay } | null {
  const own = { ...now, ...where(under, (path) => now[path] === laid[path]) };
  const set = wanted(own);
  const update = {
    ...where(own, (path) => path in laid && !(path in set)),
    ...where(set, (path) => set[path] !== laid[path]),
  };
  return Object.keys(update).length ? { update, overlay: { set, under: where(own, (path) => path in set) } } : null;
}
