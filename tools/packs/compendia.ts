import { join } from "node:path";
import manifest from "../../system.json" with { type: "json" };
import { PROJECT_ROOT } from "../shared/paths.ts";
import { readActors, type Role } from "./actors.ts";
import { readAdventures } from "./adventures.ts";
import type { Document } from "./document.ts";
import { type Icons, systemIcons } from "./icons.ts";
import { readItems } from "./items.ts";
import { journalAt, RULEBOOK_ID } from "./journal.ts";
import { checkLinks, type Pack } from "./links.ts";
import { readMacros } from "./macros.ts";
import { Sources } from "./sources.ts";
import { readTables } from "./tables.ts";

export interface Compendia {
  readonly packs: readonly Pack[];
  readonly icons: Icons;
}

function actorsOf(pack: string, roles: ReadonlyMap<string, Role>): Document[] {
  return Array.from(roles, ([slug, role]) => role.actorAt(`${pack}/${slug}`));
}

/** Every pack that the manifest declares, as documents. Throws at the first fault in the sources, naming its place. */
export function readCompendia(folder = join(PROJECT_ROOT, "packs")): Compendia {
  const sources = new Sources(folder);
  const icons = systemIcons(sources);
  const catalogue = readItems(sources, icons);
  const characters = readActors(sources, icons, catalogue, "character");
  const monsters = readActors(sources, icons, catalogue, "monster");
  const contents: Record<string, Document[]> = {
    rulebook: [journalAt(RULEBOOK_ID, `${manifest.title}: the rules`, sources, "rulebook")],
    tables: readTables(sources, icons, monsters),
    macros: readMacros(sources, icons),
    adventures: readAdventures(sources, icons, new Map([...characters, ...monsters]), catalogue),
    characters: actorsOf("characters", characters),
    monsters: actorsOf("monsters", monsters),
  };
  for (const { pack, document } of catalogue.values()) (contents[pack] ??= []).push(document);

  const packs = Object.entries(contents).map(([name, documents]) => {
    const declared = manifest.packs.find((pack) => pack.name === name);
    if (!declared) throw new Error(`system.json does not declare the pack "${name}"`);
    return { name, type: declared.type, documents };
  });
  checkLinks(packs, icons.files.keys());
  return { packs, icons };
}
