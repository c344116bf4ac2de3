import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { load } from "js-yaml";
import { armOf } from "../../src/statblock/model/arms.ts";
import { LOOKS } from "../../src/statblock/pictures.ts";
import { toMonster } from "../../src/statblock/to-monster.ts";
import { read } from "./samples.ts";

const pack = (name: string): Record<string, { name: string; range?: object }> =>
  load(readFileSync(`packs/${name}.yml`, "utf8"));

it("knows only pictures that the compendium has", () => {
  const slugs = readdirSync("packs/monsters").flatMap((file) =>
    Object.keys(pack(`monsters/${file.replace(".yml", "")}`)),
  );
  expect(slugs).toEqual(expect.arrayContaining(Object.keys(LOOKS)));
});

it.each([
  ["Orcs", "orc"],
  ["Orc Guard", "orc"],
  ["Town Guards", "pikeman"],
  ["Wolf Spider", "giant-spider"],
  ["Dire Wolves", "dire-wolf"],
  ["Bat, Vampire", "vampire-bat"],
  ["Giant, Frost", "frost-giant"],
  ["Stone Giant", "stone-giant"],
  ["Mountain Giant", "hill-giant"],
  ["Dragon, Blue", "blue-dragon"],
  ["Owlbears", "owlbear"],
  ["Ant, Giant", null],
  ["Priest of the Rat", "dark-priest"],
  ["Revenant", "wight"],
  ["Flumph", null],
])("%s looks like %s", (name, look) => {
  expect(toMonster(read(`${name}: AC 6, HD 1`)[0]).look).toBe(look);
});

it("gives a pasted weapon the range that it has in the compendium", () => {
  const known = Object.values({ ...pack("weapons"), ...pack("attacks") }).filter(
    ({ name, range }) => range && armOf(name),
  );
  expect(known.length).toBeGreaterThan(10);
  expect(known.map(({ name }) => [name, armOf(name)?.range])).toEqual(known.map(({ name, range }) => [name, range]));
});
