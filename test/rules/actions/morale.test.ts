import { expect, it } from "vitest";
import { Bout, rules } from "../bout.ts";

const orc = (morale = 8) => ({ side: "orcs", morale });

it("reminds the GM at the first death and at half strength", () => {
  const band = { b: orc(), c: orc(), d: orc(), e: orc(), f: orc(), g: orc() };
  const bout = new Bout(rules("glory"), band);
  const reminders = Object.keys(band).map(
    (id) => bout.do({ do: "damage", targets: [id], amount: 20 }).told("moraleDue").length,
  );
  expect(reminders).toEqual([1, 0, 1, 0, 0, 0]);
});

it("rolls once for the group, and routs those whose score it beats", () => {
  const bout = new Bout(rules("glory"), { b: orc(7), c: orc(8), d: orc(12) });
  bout.do({ do: "morale", who: ["b", "c", "d"] }, { morale: [4, 4] });
  expect(["b", "c", "d"].map((id) => bout.conditions(id))).toEqual([["fled"], [], []]);
  expect(bout.do({ do: "morale", who: ["d"] }).result).toBe("nothingToDo");
});

it("adds CHA to a reaction", () => {
  const played = new Bout(rules("glory"), { a: { cha: 1 } }).do({ do: "reaction", by: "a" }, { reaction: [5, 6] });
  expect(played.told("friendly")).toHaveLength(1);
});
