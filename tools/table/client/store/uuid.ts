import { EMBEDDED, type Step } from "../../common/protocol.ts";
import { worldCollections } from "./collections.ts";
import type { Document } from "./document.ts";
import { compendia, type IndexEntry } from "./pack.ts";

function parse(uuid: unknown): { pack: string | null; path: Step[] } {
  const parts = typeof uuid === "string" ? uuid.split(".") : [];
  const pack = parts[0] === "Compendium" ? parts.splice(0, 3).slice(1).join(".") : null;
  return {
    pack,
    path: parts.flatMap((type, index) => (index % 2 === 0 ? [{ type, id: parts[index + 1] ?? "" }] : [])),
  };
}

const holds = (parent: string, child: string): boolean =>
  parent === "Token" ? child === "Actor" : Object.hasOwn(EMBEDDED[parent] ?? {}, child);

export function documentAt([root, ...rest]: Step[], pack: string | null): Document | null {
  if (!root) return null;
  let document = (pack === null ? worldCollections.get(root.type) : compendia.packs?.get(pack)?.$documents)?.get(
    root.id,
  );
  for (const { type, id } of rest)
    document = document && holds(document.documentName, type) ? document.$childrenOf(type).get(id) : undefined;
  return document ?? null;
}

export async function fromUuid(uuid: unknown): Promise<Document | null> {
  const { pack, path } = parse(uuid);
  await compendia.packs?.get(pack)?.getDocuments();
  return documentAt(path, pack);
}

/** For a compendium it gives only the index entry, which is all that a caller can count on. */
export function fromUuidSync(uuid: unknown, { strict = true } = {}): Document | IndexEntry | null {
  const { pack, path } = parse(uuid);
  if (pack === null) return documentAt(path, null);
  if (path.length > 1 && strict)
    throw new Error(`${String(uuid)} is embedded in a compendium document, and needs fromUuid.`);
  return path.length > 1 ? null : (compendia.packs?.get(pack)?.index.get(path[0]?.id) ?? null);
}
