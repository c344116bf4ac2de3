import { expect, test } from "vitest";
import { twinsOf } from "../../src/convert/twins.ts";

const monster = (name, origin = "") => ({ type: "monster", name, origin });

function twinned(newcomers, world) {
  const twins = twinsOf(newcomers, world);
  return newcomers.map((each) => world.indexOf(twins.get(each)));
}

test("an old id finds its actor under any name, and before a namesake", () => {
  expect(twinned([monster("Orc", "a")], [monster("Orc"), monster("Grub", "a")])).toEqual([1]);
  expect(twinned([monster("Orc", "a")], [monster("Grub", "a"), monster("Orc", "a")])).toEqual([1]);
});

test("a name is enough only where an id is lacking, and only within a type", () => {
  expect(twinned([monster("Orc", "a")], [monster("Orc", "b"), { ...monster("Orc"), type: "character" }])).toEqual([-1]);
  expect(twinned([monster("Orc", "a"), monster("Rat")], [monster(" orc"), monster("Rat", "b")])).toEqual([0, 1]);
});

test("no actor of the world stands for two", () => {
  expect(twinned([monster("Guard"), monster("Guard"), monster("Guard")], [monster("Guard"), monster("Guard")])).toEqual(
    [0, 1, -1],
  );
});
