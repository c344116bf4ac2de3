import { expect, it } from "vitest";
import { ROUNDS_PER_DAY, SECONDS_PER_DAY } from "../../src/engine/durations.ts";
import { worthOf } from "../../src/rules/model/coins.ts";
import { addCharacter, addParty, town } from "./campaign.ts";
import type { Table } from "./memory/table.ts";

const home = (days = 0, more = {}) => ({ do: "returnToTown", party: "party", days, ...more }) as const;
const ALL = ["elf", "dwarf", "hand"];
const xpOf = (table: Table) => ALL.map((id) => table.get(id).xp);
const purses = (table: Table) => ALL.map((id) => worthOf(table.get(id).affairs ?? {}) / 100);
const told = (table: Table, card: string, type: string) => table.card(card).events.filter((each) => each.type === type);
const entries = (table: Table, card: string) => told(table, card, "entry").map(({ what }) => what);
const afflict = (table: Table, id: string, name: string, more = {}) =>
  table.markByHand(id, () => [{ id: "ill", name, ...more }]);

async function homeAnyway(table: Table, days: number) {
  const card = await table.act(home(days));
  expect(table.card(card).need).toMatchObject({ question: { ask: "passTime" } });
  await table.press(card, { do: "answer", answer: true });
  return card;
}

/** The elf has +10% and a retainer on half a share, and the dwarf has −10%. */
function laden(unpaid = { gold: 900, xp: 100 }, elf = {}) {
  const table = town();
  addCharacter(table, "elf", "ann", { coins: { gp: 20 }, abilities: { str: 16 }, ...elf });
  addCharacter(table, "dwarf", "bob", { abilities: { str: 7 } });
  addCharacter(table, "hand", undefined, { service: { employer: "elf", wage: 15 } });
  addParty(table, "party", ["elf", "dwarf"], { unpaid });
  table.load({ loyalty: [1, 1, 1, 1, 1, 1] });
  return table;
}

it("pays XP by shares and prime requisites, and wages, once, and has Undo", async () => {
  const table = laden();
  expect(table.card(await table.act(home(), "ann")).state).toBe("refused");
  const card = await table.act(home());
  const paid = [
    [440, 360, 100],
    [5, 0, 15],
  ];
  expect([xpOf(table), purses(table)]).toEqual(paid);
  expect(table.card(await table.act(home())).block?.reason).toBe("nothingOwed");
  expect(entries(table, await table.act(home(3)))).toEqual(["daysOfRest"]);
  expect([xpOf(table), purses(table)]).toEqual(paid);

  await table.press(card, { do: "undo" });
  expect([...xpOf(table), ...purses(table)]).toEqual([0, 0, 0, 20, 0, 0]);
  expect(table.get("party").affairs).toMatchObject({ unpaidGold: 900, unpaidXp: 100 });
  await table.press(card, { do: "apply" });
  expect([xpOf(table), purses(table)]).toEqual(paid);
});

it("is not applied again once a later return has paid the same winnings", async () => {
  const table = laden();
  const first = await table.act(home(1));
  await table.press(first, { do: "undo" });
  await table.act(home());
  await table.press(first, { do: "apply" });
  expect([...xpOf(table), ...purses(table)]).toEqual([440, 360, 100, 5, 0, 15]);
});

it("is not undone by halves once the wage is spent", async () => {
  const table = laden();
  const card = await table.act(home());
  await table.act({ do: "pay", by: "hand", target: "dwarf", coins: { gp: 1 } });
  await table.press(card, { do: "undo" });
  expect([table.card(card).declined?.block.reason, xpOf(table)]).toEqual(["spentSince", [440, 360, 100]]);
});

it("gives one level at the most, and offers it to its owner", async () => {
  const table = laden({ gold: 20_000, xp: 0 });
  const card = await table.act(home());
  expect(xpOf(table)).toEqual([3999, 3999, 2000]);
  expect(told(table, card, "entry")[1]).toMatchObject({ xp: 3999, reasons: { bonus: 10, lost: 8800 - 3999 } });
  await table.take(card, "levelUp", "bob");
  expect(table.get("elf").affairs?.level).toBe(1);
  await table.take(card, "levelUp", "ann");
  expect(table.get("elf").affairs?.level).toBe(2);
  expect(table.card(card).taken).toHaveLength(1);
});

it("withdraws the offer of a level that has been taken from the sheet", async () => {
  const table = laden({ gold: 5000, xp: 0 });
  const card = await table.act(home());
  await table.act({ do: "levelUp", by: "elf", level: 2 }, "ann");
  expect(table.card(card).lapsed).toHaveLength(1);
});

it("gives the dead no share, and their retainers a last wage and their leave", async () => {
  const table = laden();
  await afflict(table, "elf", "dead");
  expect(entries(table, await table.act(home(2)))).toContain("masterless");
  expect([...xpOf(table), ...purses(table)]).toEqual([0, 600, 166, 5, 0, 15]);
  expect(table.get("hand").affairs?.employer).toBe("");
});

it("carries a wage that cannot be paid, and pays it when it can", async () => {
  const table = laden(undefined, { coins: { gp: 14 } });
  const card = await table.act(home());
  expect([entries(table, card).at(-1), purses(table)]).toEqual(["wageOwed", [14, 0, 0]]);
  expect(told(table, card, "rolled")).toMatchObject([{ target: 6 }]);
  addCharacter(table, "elf", "ann", { coins: { pp: 4 } });
  expect(entries(table, await table.act(home()))).toEqual(["wage"]);
  expect([purses(table), table.get("hand").affairs?.arrears]).toEqual([[5, 0, 15], 0]);
});

it("loses a disloyal retainer, paid, until that is undone", async () => {
  const table = laden({ gold: 0, xp: 0 });
  table.load({ loyalty: [4, 4] });
  const card = await table.act(home(0, { emptyHanded: true }));
  expect([entries(table, card), table.get("hand").affairs?.employer]).toEqual([["wage", "quits"], ""]);
  await table.press(card, { do: "undo" });
  expect(table.get("hand").affairs?.employer).toBe("elf");
});

it("rests for many days with three dice and one line", async () => {
  const table = laden({ gold: 0, xp: 0 }, { hp: { value: 1, max: 40 }, turningsUsed: 2 });
  table.load({ townRest: [1, 3, 3] });
  const card = await table.act(home(10));
  expect(table.get("elf")).toMatchObject({ hp: 1 + 7 + 7 * 2, turningsUsed: 0 });
  expect([table.card(card).throws.length, told(table, card, "healed").length]).toEqual([3, 1]);
  const long = await table.act(home(90));
  expect(told(table, long, "healed")).toMatchObject([{ amount: 18, hp: 40 }]);
});

it("names the dying, and pays nothing", async () => {
  const table = laden();
  await table.act({ do: "setHp", target: "dwarf", hp: -2 });
  const { block } = table.card(await table.act(home(3)));
  expect([block, xpOf(table)]).toEqual([
    { reason: "inPeril", on: "dwarf", condition: "dying", final: true },
    [0, 0, 0],
  ]);
});

it("lets a disease run its course, after the healing of the days before", async () => {
  const table = laden({ gold: 0, xp: 0 }, { hp: { value: 1, max: 40 } });
  const fatal = { effects: [{ type: "condition", condition: "dead" }] };
  await afflict(table, "dwarf", "diseased", { turnsLeft: 5 * ROUNDS_PER_DAY, later: fatal });
  const painful = { effects: [{ type: "damage", formula: "5" }] };
  await afflict(table, "elf", "poisoned", { turnsLeft: 4 * ROUNDS_PER_DAY, later: painful });
  table.load({ townRest: [2, 2, 2] });
  await homeAnyway(table, 4);
  expect([table.get("elf").hp, table.conditions("elf"), table.conditions("dwarf")]).toEqual([4, [], ["diseased"]]);
  await homeAnyway(table, 1);
  expect([table.conditions("dwarf"), table.world.time]).toEqual([["dead"], 5 * SECONDS_PER_DAY]);
});

it("cuts short the rest of one whom a poison brings down", async () => {
  const table = laden({ gold: 0, xp: 0 }, { hp: { value: 40, max: 40 } });
  const later = { effects: [{ type: "damage", formula: "42" }] };
  await afflict(table, "elf", "poisoned", { turnsLeft: 2 * ROUNDS_PER_DAY, later });
  expect(told(table, await homeAnyway(table, 9), "entry").at(-1)).toMatchObject({ on: "elf", words: { day: 2 } });
  expect([table.conditions("elf"), table.world.time]).toEqual([["dying"], 2 * SECONDS_PER_DAY]);
});

it("goes on without a member who has been deleted, and not without the party", async () => {
  const table = laden();
  for (const id of ["hand", "party"]) {
    await table.deleteToken(id);
    expect(table.card(await table.act(home())).state).toBe(id === "hand" ? "applied" : "blocked");
  }
  expect([table.get("elf").xp, table.get("dwarf").xp]).toEqual([550, 450]);
});

it("waits for a member's fight to end, unless the GM overrides that", async () => {
  const table = laden();
  await table.beginCombat(["dwarf"]);
  expect(table.card(await table.act(home())).block).toEqual({ reason: "midFight", on: "dwarf" });
  expect(xpOf(table)).toEqual([0, 0, 0]);
  await table.act(home(0, { override: true }));
  expect(xpOf(table)).toEqual([440, 360, 100]);
});

it("does not wait for a fight that no member is in", async () => {
  const table = laden();
  addCharacter(table, "stranger", undefined);
  await table.beginCombat(["stranger"]);
  await table.act(home());
  expect(xpOf(table)).toEqual([440, 360, 100]);
});
