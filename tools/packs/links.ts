import { SYSTEM_ID, systemPath } from "../../src/foundry/core/system.ts";
import { isFields } from "../../src/written/shape.ts";
import type { Document } from "./document.ts";

export interface Pack {
  readonly name: string;
  readonly type: string;
  readonly documents: readonly Document[];
  readonly folders?: readonly Document[];
}

function* textsIn(value: unknown, key = ""): Generator<[key: string, text: string]> {
  if (typeof value === "string") yield [key, value];
  else if (Array.isArray(value) || isFields(value))
    for (const [inner, part] of Object.entries(value)) yield* textsIn(part, inner);
}

function uuidsOf({ name, type, documents }: Pack): string[] {
  return documents.flatMap(({ _id, pages }) => {
    const uuid = `Compendium.${SYSTEM_ID}.${name}.${type}.${_id}`;
    return [uuid, ...((pages ?? []) as Document[]).map((page) => `${uuid}.JournalEntryPage.${page._id}`)];
  });
}

/** What an Adventure holds keeps its id in a world. */
function importedFrom({ documents }: Pack): string[] {
  return documents.flatMap((adventure) =>
    Object.entries({ actors: "Actor", macros: "Macro" }).flatMap(([field, type]) =>
      ((adventure[field] ?? []) as Document[]).map(({ _id }) => `${type}.${_id}`),
    ),
  );
}

function targetsIn(key: string, text: string): string[] {
  if (key === "img" || key === "src") return [text];
  return Array.from(text.matchAll(/@UUID\[([^\]]*)\]|\b(?:src|href)="([^"]*)"/g), ([, uuid, url]) => uuid ?? url ?? "");
}

/** Throws unless every link and image leads to something that the system ships. */
export function checkLinks(packs: readonly Pack[], files: Iterable<string>): void {
  const shipped = new Set([
    ...packs.flatMap(uuidsOf),
    ...packs.flatMap(importedFrom),
    ...Array.from(files, systemPath),
  ]);
  for (const { name, documents } of packs) {
    for (const document of documents) {
      const lost = [...textsIn(document)].flatMap((entry) => targetsIn(...entry)).find((to) => !shipped.has(to));
      if (lost !== undefined) throw new Error(`${name}: ${document.name ?? document._id}: ${lost} leads nowhere`);
    }
  }
}
