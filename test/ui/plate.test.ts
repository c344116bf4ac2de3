import { afterAll, expect, test, vi } from "vitest";
import { type Entry, NO_STORY, rewritten } from "../../src/referee/story.ts";
import type { Condition } from "../../src/rules/model/condition.ts";
import { letterOf, plateOf } from "../../src/ui/story/plate.ts";
import { woundsOf } from "../../src/ui/story/wounds.ts";
import { varied } from "../rules/bout.ts";

vi.stubGlobal("game", { i18n: { localize: (key: string) => key } });
afterAll(() => vi.unstubAllGlobals());

function drawn(entries: Entry[], ...conditions: Condition[]) {
  const creature = varied({ conditions });
  const wounds = woundsOf(rewritten(NO_STORY, { card: "c", date: 1, scene: "" }, entries), creature);
  const { sides, marks, labels } = plateOf(wounds, creature);
  const [off, primary] = sides;
  return { wounds, off, primary, shapes: marks.map(({ shape }) => shape), labels };
}

const severed: Entry = { kind: "wound", place: "shoulder", limb: "primary", began: [{ id: "a", name: "armLost" }] };

test("an arm is gone from the shoulder while it is lost, and a seam once it is regrown", () => {
  expect(drawn([severed], { id: "a", name: "armLost", limb: "primary" })).toMatchObject({
    primary: { arm: { upper: false, lower: false } },
    off: { arm: { upper: true, lower: true } },
    shapes: ["stump"],
  });
  expect(drawn([severed])).toMatchObject({
    wounds: [{ state: "regrown" }],
    primary: { arm: { lower: true } },
    shapes: ["seam"],
  });
});

test("a leg marked lost by hand is gone from the knee, with no story", () => {
  const { wounds, off } = drawn([], { id: "b", name: "legLost" });
  expect([wounds.map(({ entry, state }) => [entry, state]), off?.leg]).toEqual([
    [[undefined, "lost"]],
    { upper: true, lower: false, isFalse: false },
  ]);
});

test("wounds in one place share a letter, and a GM's own place is listed without one", () => {
  const { wounds, shapes, labels } = drawn(["head", "Left ear", " Head "].map((place) => ({ kind: "wound", place })));
  expect([wounds.map((wound) => letterOf(wound, wounds)), shapes.length, labels.length]).toEqual([
    ["a", "", "a"],
    2,
    1,
  ]);
});
