import { expect, it } from "vitest";
import { stringsIn } from "../../src/engine/references.ts";
import { withIds } from "../../src/engine/renaming.ts";

const QUOTED = 'Grog "the Red"';

it("finds an id only where it is a whole value, whatever its characters", () => {
  const found = stringsIn({ on: QUOTED, who: [["a"]], label: 'says "b"', amount: 3, other: null });
  expect([...found]).toEqual([QUOTED, "a", 'says "b"']);
});

it("puts new ids in values and keys, each once, and leaves its input alone", () => {
  const data = Object.freeze({ a: { on: "a", who: ["b", "ab"] }, amount: 3, other: null });
  const swapped = new Map([
    ["a", "b"],
    ["b", "$&"],
  ]);
  expect(withIds(data, swapped)).toEqual({ b: { on: "b", who: ["$&", "ab"] }, amount: 3, other: null });
});
