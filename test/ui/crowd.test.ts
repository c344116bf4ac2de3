import { expect, it } from "vitest";
import type { ShownEvent } from "../../src/referee/shown-events.ts";
import { crowdName, stretchesOf } from "../../src/ui/cards/crowd.ts";

it.each([
  [["Orc 5", "Orc 1", "Orc 3", "Orc 2", "Ogre"], "Ogre; Orc 1–3, 5"],
  [["Zombie", "Aldo", "Zombie"], "Aldo, Zombie ×2"],
  [["Orc", "Orc 2"], "Orc, Orc 2"],
  [["Orc 1", "Orc 2", "Orc 1"], "Orc 1–2 ×3"],
  [["Agent 007"], "Agent 007"],
])("%j are %s", (names, crowd) => {
  expect(crowdName(names).replace(/[\u2066-\u2069]/g, "")).toBe(crowd);
});

it("folds six victims in a row and not five, and keeps two spells apart", () => {
  const victims = (...ids: string[]) => ids.map((on): ShownEvent => ({ type: "unaffected", on }));
  const spell: ShownEvent = { type: "spellResolved", on: "mage" };
  const events = [
    spell,
    ...victims("a", "b", "c", "d", "e", "a"),
    spell,
    ...victims("a", "b", "c", "d", "e", "f", "a"),
  ];
  const stretches = stretchesOf(events, ({ type, on }) => (type === "unaffected" ? on : null));
  const sizes = stretches.map((each) =>
    "victims" in each ? [...each.victims.values()].map(({ length }) => length) : each.events.length,
  );
  expect(sizes).toEqual([1, 6, 1, [2, 1, 1, 1, 1, 1]]);
});
