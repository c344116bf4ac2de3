import * as v from "valibot";
import { expect, it } from "vitest";
import { ACTOR_SHEETS } from "../../../src/rules/sheets/actors.ts";
import { creatureOf } from "../../../src/rules/sheets/creature-of.ts";
import { ITEM_SHEETS } from "../../../src/rules/sheets/items.ts";
import { Bout, rulesOf } from "../bout.ts";

const RULES = rulesOf("d20house", { base: "classic" });
const drained = (levels: number) =>
  Array.from({ length: levels }, (_, id) => ({ id: `${id}`, name: "drained", amount: 1 }));
const item = (type: string, id: string, stored: object) => ({ id, type, system: v.parse(ITEM_SHEETS[type], stored) });
const made = (type: string, stored: object, conditions: object[], items: object[] = []) =>
  creatureOf(RULES, "a", { type, system: v.parse(ACTOR_SHEETS[type], stored) }, items, conditions);

it("a drained character has the attack, saves and turning of the lower level", () => {
  const { profile } = made("character", { class: "cleric", level: 5 }, drained(2));
  expect(profile).toEqual({ ...made("character", { class: "cleric", level: 3 }, []).profile, levelsDrained: 2 });
  expect(profile).toMatchObject({ attackBonus: 0, turningLevel: 3, saves: { death: 11 } });
});

it("a drain marked by hand, as release 1 left them, takes nothing", () => {
  expect(made("character", { level: 4 }, [{ id: "x", name: "drained" }]).profile.hitDice).toBe(4);
});

it("typed and listed numbers fall by as much as the table's, and a monster is worth no less", () => {
  const stored = { hitDice: "4*", typed: { attackBonus: 6, saves: { death: 5 } } };
  const { profile, items } = made("monster", stored, drained(1), [
    item("weapon", "claw", { asListed: true, bonus: 8 }),
  ]);
  expect(profile).toMatchObject({ hitDice: 3, attackBonus: 5, saves: { death: 7 }, xpValue: 125 });
  expect(items).toMatchObject([{ listedBonus: 7 }]);
});

it("a lost slot takes a prepared spell with it, and the rest are cast at the lower level", () => {
  const abilities = [{ effects: [{ type: "damage", formula: "@level" }] }];
  const spells = [1, 1, 2].map((level, index) => item("spell", `spell${index}`, { level, abilities }));
  const cast = (levels: number, id: string) => {
    const { profile, items } = made("character", { class: "magicUser", level: 3 }, drained(levels), spells);
    const { result, damage } = new Bout(RULES, { a: { profile, items } }).do({
      do: "beginSpell",
      by: "a",
      item: id,
      targets: ["b"],
    });
    return result === "done" ? damage : result;
  };
  expect(spells.map(({ id }) => cast(0, id))).toEqual([3, 3, 3]);
  expect(spells.map(({ id }) => cast(1, id))).toEqual([2, 2, "slotDrained"]);
  expect(spells.map(({ id }) => cast(2, id))).toEqual([1, "slotDrained", "slotDrained"]);
});

it("lost points lower a modifier, and leave the stored score", () => {
  const weakened = (score: string) => ({ id: score, name: "weakened", score, amount: 8 });
  const creature = made("character", { abilities: { str: 16, con: 12 } }, [weakened("str"), weakened("con")]);
  expect(creature).toMatchObject({ con: 12, profile: { str: -1, scores: { str: 16 } } });
});

it("a ring works while it is worn, and a stored ability that cannot be played is passed over", () => {
  const abilities = [
    { trigger: "whenever" },
    { effects: [{ type: "condition", condition: "constructor" }] },
    { trigger: "always", effects: [{ type: "grant", grants: { ac: 1 } }] },
  ];
  const wearer = (state: string) => made("character", {}, [], [item("gear", "ring", { state, abilities })]);
  expect(["worn", "stowed"].map((state) => wearer(state).profile.grants)).toEqual([{ ac: 1 }, null]);
  expect(wearer("worn").items[0]?.abilities).toHaveLength(1);
});
