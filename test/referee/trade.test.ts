import { expect, it } from "vitest";
import { worthOf } from "../../src/rules/model/coins.ts";
import { addCharacter, thing, town } from "./campaign.ts";
import type { Table } from "./memory/table.ts";

const buy = (by: string, ...sources: string[]) =>
  ({ do: "buy", by, wares: sources.map((source) => ({ source: `Item.${source}`, count: 1 })) }) as const;
const standing = (table: Table, id: string) => {
  const { affairs, items } = table.get(id);
  return [worthOf(affairs ?? {}), items.map(({ quantity }) => quantity)];
};
const undo = (table: Table, card: string) => table.press(card, { do: "undo" });

it("buying takes the price, makes change and stacks like things, and Undo and Apply go back and forth", async () => {
  const table = town();
  const first = await table.act(buy("elf", "sword", "torches"), "ann");
  expect(table.get("elf").affairs).toMatchObject({ gp: 9, sp: 1 });
  await table.act(buy("elf", "torches"), "ann");
  expect(standing(table, "elf")).toEqual([820, [1, 12]]);
  await undo(table, first);
  expect(standing(table, "elf")).toEqual([1910, [6]]);
  await table.press(first, { do: "apply" });
  expect(standing(table, "elf")).toEqual([820, [12, 1]]);
});

it.each([
  [
    "too little money",
    buy("dwarf", "sword", "sword"),
    "bob",
    { state: "blocked", block: { reason: "tooPoor", shortfall: { wanted: 2000, held: 1500 } } },
  ],
  ["a thing with no price", buy("dwarf", "relic"), "bob", { block: { reason: "notForSale" } }],
  ["a thing that is gone", buy("dwarf", "lost"), "bob", { block: { reason: "notForSale" } }],
  ["another's purse", buy("dwarf", "sword"), "ann", { state: "refused" }],
  ["a player's gift to themselves", { ...buy("dwarf", "sword"), free: true }, "bob", { state: "refused" }],
])("%s buys nothing", async (_, deal, user, card) => {
  const table = town();
  expect(table.card(await table.act(deal, user))).toMatchObject(card);
  expect(standing(table, "dwarf")).toEqual([1500, []]);
});

it("a purchase cannot be undone while the thing is sold, and can once the sale is", async () => {
  const table = town();
  const bought = await table.act(buy("elf", "sword"), "ann");
  const sold = await table.act({ do: "sell", by: "elf", item: table.get("elf").items[0]?.id ?? "" }, "ann");
  await undo(table, bought);
  expect(table.card(bought)).toMatchObject({ state: "applied", declined: { block: { reason: "spentSince" } } });
  expect(standing(table, "elf")).toEqual([1500, []]);
  await undo(table, sold);
  await undo(table, bought);
  expect(standing(table, "elf")).toEqual([2000, []]);
});

it("a payment that has been spent is not given back", async () => {
  const table = town();
  const paid = await table.act({ do: "pay", by: "dwarf", target: "party", coins: { gp: 7 } }, "bob");
  expect([table.get("dwarf").affairs, table.get("party").affairs]).toMatchObject([{ pp: 1, gp: 3 }, { gp: 7 }]);
  await table.act({ do: "pay", by: "party", target: "elf", coins: { sp: 1 } });
  await undo(table, paid);
  expect(["dwarf", "party", "elf"].map((id) => standing(table, id)[0])).toEqual([800, 690, 2010]);
});

it("a purchase whose referee drops is finished once by the next", async () => {
  for (let writes = 0; writes < 5; writes++) {
    const table = town();
    table.world.writesLeft = writes;
    await table.act(buy("elf", "sword"), "ann");
    await table.reload();
    expect(standing(table, "elf")).toEqual([1000, [1]]);
  }
});

it("a party can be given things, stowed, and cannot be struck", async () => {
  const table = town();
  await table.act(buy("elf", "sword"), "ann");
  const item = table.get("elf").items[0]?.id ?? "";
  const blow = await table.act({ do: "attack", by: "elf", target: "party", weapon: item }, "ann");
  expect(table.card(blow).block).toMatchObject({ reason: "notACreature", final: true });
  await table.act({ do: "give", by: "elf", target: "party", item }, "ann");
  expect(table.get("party").items).toMatchObject([{ state: "stowed" }]);
});

it("a player cannot buy what they may not see, nor what is unidentified, and the GM can give either", async () => {
  const table = town();
  table.world.wares.set("Item.ring", { ...thing("Ring", "gear", { cost: 1 }), isSecret: true });
  table.world.wares.set("Item.vial", thing("Vial", "potion", { cost: 1, trueName: "Poison" }));
  for (const source of ["ring", "vial"]) {
    const card = await table.act(buy("elf", source), "ann");
    expect(table.card(card).block).toMatchObject({ reason: "notForSale" });
  }
  await table.act({ ...buy("elf", "ring", "vial"), free: true });
  expect(standing(table, "elf")).toEqual([2000, [1, 1]]);
});

const DISGUISED = { cost: 900, trueName: "Ring of wishes" };
it.each([
  ["half its price", { cost: 5, quantity: 3 }, {}, "ann", 750, []],
  ["half the price of those sold", { cost: 5, quantity: 3 }, { count: 1 }, "ann", 250, [2]],
  ["a gem's whole worth", { cost: 50, valuable: true }, {}, "ann", 5000, []],
  ["what the GM names", DISGUISED, { price: 2.5 }, undefined, 250, []],
  ["nothing that a player names", { cost: 5 }, { price: 99 }, "ann", 0, [1]],
  ["nothing for more than there are", { cost: 5 }, { count: 2 }, "ann", 0, [1]],
  ["nothing for what is unidentified", DISGUISED, {}, "ann", 0, [1]],
  ["nothing for what is broken", { cost: 5, state: "broken" }, {}, "ann", 0, [1]],
  ["nothing for what lies on the ground", { cost: 5, state: "dropped" }, {}, "ann", 0, [1]],
  ["nothing for what has no price", {}, {}, "ann", 0, [1]],
])("a sale brings %s", async (_, system, terms, user, copper, left) => {
  const table = town();
  addCharacter(table, "thief", "ann", {}, { loot: thing("Loot", "gear", system) });
  await table.act({ do: "sell", by: "thief", item: "loot", ...terms }, user);
  expect(standing(table, "thief")).toEqual([copper, left]);
});

const setOut = (by: string, gold: number, ...sources: string[]) => ({ ...buy(by, ...sources), do: "setOut", gold });

it("starting gold is given once, with the kit, and again only after an Undo", async () => {
  const table = town();
  addCharacter(table, "new", "ann");
  const first = await table.act(setOut("new", 90, "sword", "relic"), "ann");
  const second = await table.act(setOut("new", 180), "ann");
  expect(table.card(second).block).toMatchObject({ reason: "hasSetOut" });
  expect(standing(table, "new")).toEqual([8000, [1, 1]]);
  await undo(table, first);
  expect(standing(table, "new")).toEqual([0, []]);
  await table.act(setOut("new", 30), "ann");
  await table.press(first, { do: "apply" });
  expect(standing(table, "new")).toEqual([3000, []]);
});

it.each([
  ["a veteran", { xp: 10 }, setOut("new", 90), "ann"],
  ["another's character", {}, setOut("new", 90), "bob"],
  ["more than the dice can give", {}, setOut("new", 181), "ann"],
  ["a kit beyond its gold", {}, setOut("new", 15, "sword", "sword"), "ann"],
])("there is no starting gold for %s", async (_, stored, deal, user) => {
  const table = town();
  addCharacter(table, "new", "ann", stored);
  await table.act(deal, user);
  expect(standing(table, "new")).toEqual([0, []]);
});

it.each(["elf", "dwarf"])(
  "a payment of which %s's side is vetoed moves no coin, and can be applied later",
  async (vetoed) => {
    const table = town();
    const purses = () => ["elf", "dwarf"].map((id) => standing(table, id)[0]);
    table.world.mayWrite = (id) => id !== vetoed;
    const card = await table.act({ do: "pay", by: "elf", target: "dwarf", coins: { gp: 7 } }, "ann");
    expect([table.card(card).state, ...purses()]).toEqual(["cancelled", 2000, 1500]);
    table.world.mayWrite = () => true;
    await table.press(card, { do: "apply" });
    table.world.mayWrite = (id) => id !== vetoed;
    await undo(table, card);
    expect([table.card(card).state, ...purses()]).toEqual(["applied", 1300, 2200]);
  },
);
