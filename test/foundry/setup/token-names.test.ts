import { expect, it } from "vitest";
import { tokenNames } from "../../../src/foundry/setup/token-names.ts";

it.each(
  Object.entries({
    Orcs: "Orc",
    "Hill Ogres": "Hill Ogre",
    Goblin: "Goblin",
    Wolves: "Wolf",
    Zombies: "Zombie",
    Harpies: "Harpy",
    Leeches: "Leech",
    Horses: "Horse",
    "Lizard Men": "Lizard Man",
    "Men-at-arms": "Man-at-arms",
    "Knights of the Marches": "Knight of the Marches",
    "Rats, Giant": "Rat, Giant",
    Cyclops: "Cyclops",
    Priestess: "Priestess",
    Octopuses: "Octopuses",
  }),
)("calls one of %s %s", (group, one) => {
  expect(tokenNames(group, 2, new Set())).toEqual([`${one} 1`, `${one} 2`]);
});

it("leaves a lone creature's name alone, and gives no number twice", () => {
  const inUse = new Set(["Orc 2"]);
  expect(tokenNames("Silas", 1, inUse)).toEqual(["Silas"]);
  expect([...tokenNames("Orcs", 2, inUse), ...tokenNames("Orc", 2, inUse)]).toEqual([
    "Orc 1",
    "Orc 3",
    "Orc 4",
    "Orc 5",
  ]);
});

it("numbers those who come one at a time", () => {
  const inUse = new Set<string>();
  expect([1, 2, 3].flatMap(() => tokenNames("Orc", 1, inUse))).toEqual(["Orc", "Orc 1", "Orc 2"]);
});
