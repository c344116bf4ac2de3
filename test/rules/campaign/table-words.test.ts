import { expect, test } from "vitest";
import { numberAppearing, readWording } from "../../../src/rules/campaign/table-words.ts";
import { oneOf } from "../../../src/text/singular.ts";

const BESTIARY = ["goblin", "goblin king", "orc", "ogre", "fire beetle", "giant rat", "dire wolf", "lizard man"];

function monstersIn(written: string) {
  return readWording(written).mentions.flatMap(({ link, names, number }) => {
    const found = link ?? names.map((name) => oneOf(name.toLowerCase())).find((name) => BESTIARY.includes(name));
    return found ? `${number.replaceAll(" ", "")} ${found}`.trim() : [];
  });
}

test.each([
  ["1d6 Goblins", "1d6 goblin"],
  ["\ufeff 1D6\u00a0GOBLINS.\r\n", "1D6 goblin"],
  ["１d６ goblins", "1d6 goblin"],
  ["d6 goblins", "d6 goblin"],
  ["1d4 + 1 Orcs", "1d4+1 orc"],
  ["1d4 × 10 orcs", "1d4*10 orc"],
  ["1d8 x Goblin", "1d8 goblin"],
  ["2–8 giant rats", "2-8 giant rat"],
  ["2 to 8 lizard men", "2to8 lizard man"],
  ["Three dire wolves", "3 dire wolf"],
  ["An ogre carrying a sack", "1 ogre"],
  ["Goblin", "goblin"],
  ["Goblin (2d4)", "2d4 goblin"],
  ["Goblins: 2d4", "2d4 goblin"],
  ["Goblin x3", "3 goblin"],
  ["Goblin (3 hp)", "goblin"],
  ["Goblins, 30 ft ahead", "goblin"],
  ["Beetle, Fire (1d8)", "1d8 fire beetle"],
  ["2d4 goblins quarrel over a boot", "2d4 goblin"],
  ["[[/r 2d4 # number]] goblins", "2d4 goblin"],
  ["A goblin king and 2d6 goblins", "1 goblin king", "2d6 goblin"],
  ["1d6 orcs, 1 ogre", "1d6 orc", "1 ogre"],
  ["Patrol: 1d6 orcs", "1d6 orc"],
  ["[[1d6]] @UUID[Actor.a]{Goblins}", "1d6 Actor.a"],
  ["1d6@UUID[Actor.a]{Goblins}", "1d6 Actor.a"],
  ["@UUID[Actor.a]{2d4 Goblins}", "2d4 Actor.a"],
  ["@Actor[a]{Goblin} (2d4)", "2d4 Actor.a"],
  ["A patrol of 1d4 @UUID[Actor.a]{Orcs}", "1d4 Actor.a"],
  ["A band of @UUID[Actor.a]{Orcs}", "Actor.a"],
  ["Room 12 echoes as @UUID[Actor.a]{Orcs} come", "Actor.a"],
  ["2 @UUID[Actor.a]{Orcs} 3 @UUID[Actor.b]", "2 Actor.a", "3 Actor.b"],
  ["@UUID[Actor.a]{Orcs} (1d6) chase @UUID[Actor.b]{Goblins} (2d4)", "1d6 Actor.a", "2d4 Actor.b"],
])("%j", (written, ...monsters) => {
  expect(monstersIn(written)).toEqual(monsters);
});

test.each([
  "",
  "A cold draught",
  "Goblin graffiti on the wall",
  "A goblin skull",
  "3 goblin corpses",
  "Footprints of rats and goblins",
  "A door daubed with goblins",
])("%j names no monster, and keeps its words", (written) => {
  expect([monstersIn(written), readWording(written).text]).toEqual([[], written]);
});

test("links and rolls are shown as their words, and a long result is cut short", () => {
  expect(readWording("[[/r 1d6]] @UUID[Actor.a]{Goblins}").text).toBe("1d6 Goblins");
  expect(readWording("1d6 ".repeat(10_000)).text.length).toBeLessThanOrEqual(400);
});

test.each([
  ["2d4 (6d10)", "2d4"],
  ["0 (1d4 × 10)", "1d4 * 10"],
  ["1-6", "1-6"],
  ["0 (a crew)", "1"],
  ["", "1"],
])("the number appearing of %j is %s", (appearing, number) => {
  expect(numberAppearing(appearing)).toBe(number);
});
