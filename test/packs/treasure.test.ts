import { expect, it } from "vitest";
import { magicKindOf } from "../../src/rules/campaign/magic-kinds.ts";
import { slugOf } from "../../src/rules/sheets/slug.ts";
import { readTreasure } from "../../src/rules/campaign/treasure-text.ts";
import { GEM_WORTHS, MAGIC_KINDS, VALUABLE_NAMES } from "../../src/rules/campaign/treasure-types.ts";
import { word } from "../../tools/packs/language.ts";
import { named, pack } from "./shipped.ts";

it("every shipped monster's treasure can be read", () => {
  const written = pack("monsters").flatMap(({ system }) => system.treasure || []);
  expect(written.length).toBeGreaterThan(100);
  expect(written.filter((text) => !readTreasure(text).portions?.length)).toEqual([]);
});

const kindOf = (item, isListed) => magicKindOf({ ...item, name: "Objet", slug: slugOf(item) }, isListed);

it.each([
  ["magic", "Staff of striking", "wand"],
  ["magic", "Ring of wishes", "ring"],
  ["magic", "Potion of dragon control", "potion"],
  ["magic", "Cursed scroll", "scroll"],
  ["magic", "Cursed armour", "armour"],
  ["magic", "Sling +1", "weapon"],
  ["magic", "Mirror of life trapping", "misc"],
  ["weapons", "Cursed sword -1", "sword"],
  ["weapons", "Sword", null],
  ["gear", "Poison", "potion"],
])("in %s, %s is of the kind %s", (from, name, kind) => {
  expect(kindOf(named(from, name), from === "magic")).toBe(kind);
});

it("every kind of magic item is stocked", () => {
  expect(new Set(pack("magic").map((item) => kindOf(item, true)))).toEqual(new Set(Object.keys(MAGIC_KINDS)));
});

it("each worth of gem and of jewellery has a name of its own", () => {
  const keys = [
    ...GEM_WORTHS.map(([worth]) => VALUABLE_NAMES.gems[worth]),
    ...Array.from({ length: 16 }, (_, step) => VALUABLE_NAMES.jewellery[300 + 100 * step]),
  ];
  expect(new Set(keys.map((key) => word(`Treasure.valuable.${key}`))).size).toBe(21);
});
