import * as v from "valibot";
import { ITEM_SHEETS, type ItemType } from "../../src/rules/sheets/items.ts";
import { SYSTEM_ID } from "../shared/paths.ts";
import { withTables } from "./class-tables.ts";
import { type Document, documentAt } from "./document.ts";
import type { Icons } from "./icons.ts";
import { assertSensible, type Fields, merged, sheetData } from "./sheet-data.ts";
import { writtenOut } from "./shorthand.ts";
import { type Sources, valid, Words } from "./sources.ts";

/** Each source file, with the pack that it goes into, the type of its items, and their usual tint and fields. */
const FILES: readonly (readonly [file: string, pack: string, type: ItemType, tint: string, usual?: Fields])[] = [
  ["weapons.yml", "weapons", "weapon", "iron"],
  ["attacks.yml", "attacks", "weapon", "blood"],
  ["armour.yml", "armour", "armor", "sky"],
  ["gear.yml", "gear", "gear", "leather"],
  ["spells/cleric.yml", "spells", "spell", "gold", { caster: "cleric" }],
  ["spells/magic-user.yml", "spells", "spell", "dusk"],
  ["spells/later-games.yml", "spells", "spell", "dusk"],
  ["potions.yml", "gear", "potion", "sea"],
  ["magic-weapons.yml", "magic", "weapon", "gold"],
  ["magic-armour.yml", "magic", "armor", "gold"],
  ["magic-gear.yml", "magic", "gear", "dusk"],
  ["powers.yml", "powers", "power", "ember"],
  ["traps.yml", "powers", "power", "iron"],
  ["skills.yml", "skills", "skill", "moss"],
  ["traits.yml", "traits", "trait", "gold"],
  ["classes.yml", "classes", "class", "gold"],
];

/** Every other key of an entry is a field of its sheet. */
const ItemSource = v.looseObject({ name: Words, icon: Words, description: Words });
const Overrides = v.looseObject({ name: v.optional(Words) });

export interface Template {
  readonly pack: string;
  readonly type: ItemType;
  readonly name: string;
  readonly img: string;
  readonly written: Fields;
  readonly document: Document;
}

/** Every item, by slug. */
export type Catalogue = ReadonlyMap<string, Template>;

export function itemAt(address: string, template: Omit<Template, "document">, overrides: Fields = {}): Document {
  const { type, img, written } = template;
  const { name = template.name, ...changes } = valid(Overrides, overrides);
  const system = sheetData<Fields>(ITEM_SHEETS[type], merged(written, changes));
  assertSensible(system["abilities"], type === "weapon");
  return documentAt(address, { name, type, img, system });
}

export function readItems(sources: Sources, icons: Icons): Catalogue {
  const catalogue = new Map<string, Template>();
  const entries = new Map<string, Fields>();
  const find = (slug: string): Fields => {
    const entry = entries.get(slug);
    if (!entry) throw new Error(`no item "${slug}" comes before it`);
    return entry;
  };
  for (const [file, pack, type, tint, usual] of FILES) {
    sources.each(file, v.unknown(), (source, slug) => {
      if (catalogue.has(slug)) throw new Error("another item has this slug");
      const own = writtenOut(source, find);
      const entry = type === "class" ? withTables(own, icons) : own;
      entries.set(slug, entry);
      const { name, icon, ...written } = valid(ItemSource, { ...usual, ...entry });
      const address = `${pack}/${slug}`;
      const template = { pack, type, name, written, img: icons.add(address, icon, tint) };
      const flags = { [SYSTEM_ID]: { slug } };
      catalogue.set(slug, { ...template, document: { ...itemAt(address, template), flags } });
    });
  }
  return catalogue;
}
