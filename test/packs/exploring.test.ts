import * as v from "valibot";
import { expect, test } from "vitest";
import { readWording } from "../../src/rules/campaign/table-words.ts";
import { DEFAULT_RULES } from "../../src/rules/game/settings.ts";
import { ACTOR_SHEETS } from "../../src/rules/sheets/actors.ts";
import { chanceOf } from "../../src/rules/sheets/exploring.ts";
import { EXPLORING_USES } from "../../src/rules/sheets/items.ts";
import { wareOf } from "../referee/memory/books.ts";
import { named, pack } from "./shipped.ts";

/** To listen, search, find traps in a room and on a thing, and force a door. */
function chances(system: object, items = [], base = "classic") {
  const sheet = { type: "character", system: v.parse(ACTOR_SHEETS.character, system) } as const;
  const wares = items.map((item) => wareOf(item.name, item));
  return EXPLORING_USES.map((feat) => chanceOf({ ...DEFAULT_RULES, base }, sheet, wares, feat)?.value ?? null);
}

const withoutUses = (item) => JSON.parse(JSON.stringify(item).replace(/"use":"\w*"/g, '"use":""'));

test.each([
  ["Fighter", 1, [1, 1, 1, null, 2]],
  ["Dwarf", 1, [2, 1, 2, null, 2]],
  ["Elf", 4, [2, 2, 1, null, 2]],
  ["Halfling", 1, [2, 1, 1, null, 2]],
  ["Thief", 1, [2, 1, 1, 10, 2]],
  ["Thief", 7, [4, 1, 1, 50, 2]],
])("a %s of level %i, by its class's uses or by its skills' names", (name, level, expected) => {
  const ofClass = named("classes", name);
  expect([ofClass, withoutUses(ofClass)].map((item) => chances({ level }, [item]))).toEqual([expected, expected]);
});

test.each(["classic", "d20"])("in %s, a character with no class item has its class's chances", (base) => {
  for (let level = 1; level <= 22; level++)
    for (const [name, typed] of Object.entries({
      Thief: { class: "thief" },
      Dwarf: { title: "Dwarven hero" },
      Elf: { title: "elf" },
      Halfling: { title: "Halfling" },
    }))
      expect(chances({ level, ...typed }, [], base), `${name} ${level}`).toEqual(
        chances({ level }, [named("classes", name)], base),
      );
});

test("the ready characters have theirs", () => {
  const ready = (name) => chances(named("characters", name).system, named("characters", name).items);
  expect(["Thief", "Fighter", "Magic-user"].map(ready)).toEqual([
    [3, 1, 1, 20, 2],
    [1, 1, 1, null, 4],
    [1, 1, 1, null, 1],
  ]);
});

test("a GM's own class sets its own, and a character's skill comes before it", () => {
  const classic = { skills: [{ name: "Keen nose", kind: "inSix", use: "search" }], levels: [{ skills: [4] }] };
  const gnome = { name: "Gnome", type: "class", system: { tables: { classic } } };
  const skill = { name: "Find secret doors", type: "skill", system: { kind: "percent", value: 35 } };
  expect([chances({}, [gnome])[1], chances({}, [gnome, skill])[1]]).toEqual([4, 35]);
});

test("a door goes by STR, and d20 adds the ability's modifier", () => {
  const scores = [3, 8, 9, 12, 13, 15, 16, 17, 18];
  expect(scores.map((str) => chances({ abilities: { str } })[4])).toEqual([1, 1, 2, 2, 3, 3, 4, 4, 5]);
  expect(chances({ class: "thief", abilities: { wis: 14, int: 8, str: 18 } }, [], "d20")).toEqual([6, -1, -1, 3, 4]);
});

test.each([1, 2, 3])("each row of the table for level %i gives a number of one of our monsters", (level) => {
  const { results } = named("tables", `Wandering monsters, level ${level}`);
  expect(results).toHaveLength(20);
  for (const { name, description } of results) {
    const [{ link, number }, ...more] = readWording(description.replace(/<\/?p>/g, "")).mentions;
    expect([pack("monsters").find(({ _id }) => link.endsWith(_id)).name, more]).toEqual([name, []]);
    expect(number).toMatch(/^\d(d\d+)?$/);
  }
});
