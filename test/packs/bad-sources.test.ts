import { appendFileSync, cpSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { PROJECT_ROOT } from "../../tools/shared/paths.ts";
import { readCompendia } from "../../tools/packs/compendia.ts";
import { scratch } from "../tools/scratch.ts";

const item = (fields) => `odd: { name: Odd, icon: whip, description: Odd., ${fields} }`;
const monster = (fields) => `odd: { name: Odd, icon: whip, ${fields} }`;
const MONSTERS = "monsters/people.yml";
const PAGE = "rulebook/01-about.md";

test.each([
  ["weapons.yml", item("damge: 1d6"), "weapons.yml: odd: damge: there is no such field"],
  ["weapons.yml", item("traits: { sharp: true }"), "odd: traits.sharp: there is no such field"],
  ["weapons.yml", item("kind: laser"), 'odd: kind is "laser", which is not valid there'],
  ["weapons.yml", item("plus: 1.5"), "odd: plus is 1.5, which is not valid there"],
  ["weapons.yml", item("weight: -1"), "odd: weight is -1, which is not valid there"],
  ["weapons.yml", item("range: 30"), "odd: range is 30, which is not valid there"],
  ["weapons.yml", item("damage: 1d6+("), 'odd: damage is "1d6+(", which cannot be read'],
  ["weapons.yml", item("critical: often"), 'odd: critical is "often", which cannot be read'],
  ["weapons.yml", "odd: { name: Odd, icon: no-such-glyph, description: Odd. }", 'there is no icon "no-such-glyph"'],
  ["weapons.yml", "odd: { name: Odd, icon: whip pink, description: Odd. }", 'there is no tint "pink"'],
  ["weapons.yml", "odd: { icon: whip, description: Odd. }", "weapons.yml: odd: name is missing"],
  ["weapons.yml", "sword: { name: Again }", "weapons.yml: duplicated mapping key"],
  ["gear.yml", "sword: { name: Odd, icon: whip, description: Odd. }", "gear.yml: sword: another item has this slug"],
  ["potions.yml", item("effect: { healing: 101d6 }"), 'effect.healing is "101d6", which cannot be read'],
  ["potions.yml", item("effect: { ends: sadness }"), 'effect.ends is "sadness", which cannot be read'],
  [
    "potions.yml",
    item("abilities: [{ effects: [{ type: healing, formula: lots }] }]"),
    "abilities.0.effects.0.formula",
  ],
  ["magic-weapons.yml", item("like: laser"), 'magic-weapons.yml: odd: no item "laser" comes before it'],
  ["magic-gear.yml", item("casts: { spell: sword, level: 1 }"), 'odd: "sword" is no spell'],
  ["magic-gear.yml", item("casts: { spell: sleep }"), "level is missing"],
  ["magic-gear.yml", item("casts: { spell: sleep, level: 1, rang: 5 }"), "rang"],
  ["magic-gear.yml", item("clock: a while"), "odd: abilities.0.effects.0.lasts"],
  ["magic-gear.yml", item("clock: 1 turn, abilities: []"), "odd: a clock is an item's only ability"],
  [MONSTERS, monster("hitDice: lots, items: {}"), 'people.yml: odd: hitDice is "lots", which cannot be read'],
  [MONSTERS, monster("items: { laser: {} }"), "people.yml: odd: laser: there is no such item"],
  [MONSTERS, monster("items: { bite: { blow: 2 } }"), "odd: bite: blow: there is no such field"],
  [MONSTERS, monster("items: { bite: { like: laser } }"), "odd: bite: there is no such item"],
  [MONSTERS, "orc: { name: Orc, icon: whip, items: {} }", "people.yml: orc: another monster has this slug"],
  ["adventures.yml", "    odd: { actor: nobody, at: [1, 1] }", 'there is no character or monster "nobody"'],
  ["macros.yml", "odd: { name: Odd, icon: whip, call: attack(); heal() }", "it should be one call"],
  ["tables.yml", "odd: { name: Odd, icon: whip, page: about, description: Odd. }", "the engine has no such table"],
  [PAGE, "[Lost](99-lost.md)", `${PAGE}: 99-lost.md is not a page of the rulebook`],
  [PAGE, "![Lost](lost.png)", "lost.png leads nowhere"],
  [PAGE, "@UUID[Compendium.what-price-glory.gear.Item.0000000000000000]", "Item.0000000000000000 leads nowhere"],
])("the build refuses %s with %s", (file, added, message) => {
  const folder = scratch();
  cpSync(join(PROJECT_ROOT, "packs"), folder, { recursive: true });
  appendFileSync(join(folder, file), `\n${added}\n`);
  expect(() => readCompendia(folder)).toThrow(message);
});
