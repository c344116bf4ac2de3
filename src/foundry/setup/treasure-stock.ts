/** What a hoard's things can be: the shipped magic items, and the names of gems and jewellery. */
import { chancesOf, magicKindOf } from "../../rules/campaign/magic-kinds.ts";
import type { Stock } from "../../rules/campaign/treasure-roll.ts";
import { type MagicKind, VALUABLE_NAMES } from "../../rules/campaign/treasure-types.ts";
import { slugOf } from "../../rules/sheets/slug.ts";
import { t } from "../core/i18n.ts";
import { shippedPack } from "../core/packs.ts";
import { systemPath } from "../core/system.ts";
import { itemSheetOf } from "../data/sheets.ts";
import { plainName } from "../edits/identifying.ts";

type Shelves = Partial<Record<MagicKind, NonNullable<Stock["magic"][MagicKind]>>>;

const PACKS = ["magic", "gear", "weapons", "armour"];

let shelves: Shelves | null = null;

async function readShelves(): Promise<Shelves> {
  const read: Shelves = {};
  const packs = await Promise.all(PACKS.map(async (name) => shippedPack(name)?.getDocuments()));
  for (const [place, documents] of packs.entries()) {
    if (!documents) throw new Error(t("Welcome.packMissing"));
    for (const item of documents.filter((each) => each instanceof Item)) {
      const { name, uuid } = item;
      const sheet = itemSheetOf(item);
      const slug = slugOf(item);
      const kind = magicKindOf({ ...sheet, slug }, PACKS[place] === "magic");
      // The compendia may be in one language and the nouns in another.
      const looks = plainName(`${name} ${slug}`, sheet);
      // Its own picture would tell what it is.
      const find = { uuid, name, looks, img: systemPath("icons/treasure/magic.svg") };
      if (kind) read[kind] = [...(read[kind] ?? []), [find, chancesOf(sheet)]];
    }
  }
  return read;
}

/** The compendia are read once. */
export async function treasureStock(): Promise<Stock> {
  shelves ??= await readShelves();
  return {
    magic: shelves,
    valuable: (kind, worth) => ({
      name: t(`Treasure.valuable.${VALUABLE_NAMES[kind][worth] ?? ""}`),
      img: systemPath(`icons/treasure/${kind}.svg`),
    }),
  };
}
