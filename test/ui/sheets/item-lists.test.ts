import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { MOST_ABILITIES } from "../../../src/rules/model/ability.ts";
import { abilitiesOf } from "../../../src/rules/sheets/abilities-of.ts";
import { listedOf, updateFor } from "../../../src/rules/sheets/ability-list.ts";
import { stackFor } from "../../../src/rules/sheets/arrival.ts";
import { ITEM_SHEETS } from "../../../src/rules/sheets/items.ts";
import { plainNounIn } from "../../../src/rules/sheets/plain-noun.ts";

const item = (type: string, system: object) => ({
  id: "a",
  name: "A",
  type,
  system: v.parse(ITEM_SHEETS[type], system),
});
const after = (sheet, change) => item(sheet.type, { ...sheet.system, ...updateFor(sheet, change) });
const heals = (formula: string) => ({ trigger: "use", effects: [{ type: "healing", formula }] });

describe("a change to an item's abilities", () => {
  test("moves its flat effect into the list, and keeps what cannot be read", () => {
    const before = item("spell", { targets: "self", effect: { healing: "1" }, abilities: [{ trigger: "odd" }] });
    const changed = after(before, { becomes: heals("2") });
    expect(changed.system.effect.healing).toBe("");
    expect(changed.system.abilities).toEqual([{ ...heals("1"), takes: "self" }, { trigger: "odd" }, heals("2")]);
  });

  test("leaves a flat effect where it is if the list could not hold it", () => {
    const before = item("potion", { effect: { condition: "custom", label: "x".repeat(101) } });
    expect(abilitiesOf(after(before, { becomes: heals("2") }))).toEqual([...abilitiesOf(before), heals("2")]);
  });

  test("gives a blank spell one ability, and not two", () => {
    expect(listedOf(item("spell", {}))).toEqual([]);
    expect(abilitiesOf(after(item("spell", {}), { becomes: heals("2") }))).toEqual([heals("2")]);
  });

  test("finds its ability wherever that has moved to, and touches no other", () => {
    const was = { at: 1, record: heals("2") };
    const listing = (...formulas: string[]) => item("gear", { abilities: formulas.map(heals) });
    expect(updateFor(listing("2", "3"), { was, becomes: heals("9") })).toEqual({ abilities: ["9", "3"].map(heals) });
    expect(updateFor(listing("2", "2", "3"), { was })).toEqual({ abilities: ["2", "3"].map(heals) });
    expect(updateFor(listing("1", "3"), { was })).toBe("changed");
    expect(updateFor(listing(...Array(MOST_ABILITIES).fill("1")), { becomes: heals("9") })).toBe("full");
  });
});

test.each([
  ["Two-handed sword +1", "Two-handed sword"],
  ["Staff of the sword", "Staff"],
  ["Spell-storing RING", "Ring"],
  ["Searing orb", undefined],
])("%s looks like %s", (name, noun) => {
  expect(plainNounIn(name, ["Sword", "Ring", "Two-handed sword", "Staff"])).toBe(noun);
});

test("unidentified things never join a stack, which would tell that they are alike", () => {
  const [known, unknown] = [item("potion", {}), item("potion", { trueName: "Poison" })];
  expect([stackFor([known], known), stackFor([unknown], unknown)]).toEqual([known, undefined]);
});
