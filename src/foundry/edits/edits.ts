import { entryFor } from "../../rules/sheets/read-entry.ts";
import { checkNumber } from "../../text/number-limits.ts";
import { OWN_WRITE } from "../data/sheets.ts";

type Edited = Actor.Implementation | Item.Implementation;

/** New values by their paths in a document's `system`. */
export type Values = Readonly<Record<string, unknown>>;

/** One write to a sheet's data, with what it replaced. */
export interface Edit {
  readonly document: Edited;
  readonly before: Values;
  readonly after: Values;
}

export function storedAt(document: Edited, path: string): unknown {
  return foundry.utils.getProperty(document, `system.${path}`);
}

function mapValues(values: Values, change: (path: string, value: unknown) => unknown): Values {
  return Object.fromEntries(Object.entries(values).map(([path, value]) => [path, change(path, value)]));
}

/** Hit points written here raise no damage or healing. Null if nothing would change. */
export async function writeValues(document: Edited, after: Values): Promise<Edit | null> {
  const before = mapValues(after, (path) => storedAt(document, path));
  if (Object.keys(after).every((path) => before[path] === after[path])) return null;
  const update = { system: foundry.utils.expandObject({ ...after }) };
  await (document instanceof Actor ? document.update(update, { ...OWN_WRITE } as object) : document.update(update));
  return { document, before, after };
}

/** A lone total goes back by difference, so that what was gained or spent since survives. */
function reversalOf({ document, before, after }: Edit): Values | null {
  const [path = "", ...others] = Object.keys(after);
  if ([path, ...others].every((part) => storedAt(document, part) === after[part])) return before;
  const [was, became, now] = [before[path], after[path], storedAt(document, path)];
  if (others.length || typeof was !== "number" || typeof became !== "number" || typeof now !== "number") return null;
  const reading = checkNumber(now + was - became, entryFor(path));
  return "value" in reading ? { [path]: reading.value } : null;
}

/** False if too much has changed since. */
export async function undoEdit(edit: Edit): Promise<boolean> {
  const { parent, id } = edit.document;
  const isGone = parent instanceof Actor && !parent.items.has(id ?? "");
  const values = isGone ? null : reversalOf(edit);
  if (values) await writeValues(edit.document, values);
  return values !== null;
}

/** A blank name leaves the old one. */
export async function rename(document: Edited, typed: string): Promise<void> {
  const name = typed.trim();
  if (name) await document.update({ name });
}

export async function removeItem(actor: Actor.Implementation, id: string): Promise<void> {
  await actor.items.get(id)?.delete();
}
