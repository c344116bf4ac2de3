import { expect, it } from "vitest";
import { shownOf } from "../../src/referee/shown.ts";
import { whisperOf } from "../../src/referee/whisper.ts";
import { NO_COINS, worthOf } from "../../src/rules/model/coins.ts";
import { addCharacter, addParty, thing, town } from "./campaign.ts";
import type { Table } from "./memory/table.ts";

const HOARD = {
  coins: { ...NO_COINS, gp: 100, sp: 5 },
  gems: [{ name: "Garnet", img: "", worth: 100, count: 3 }],
  jewellery: [{ name: "Gold torc", img: "", worth: 1100, count: 1 }],
  magic: [{ uuid: "Item.blade", name: "Sword +2", looks: "Sword", img: "" }],
};

function lair() {
  const table = town();
  table.world.wares.set("Item.blade", thing("Sword +2", "weapon", { plus: 2, cost: 8000 }));
  return table;
}
const roll = (table: Table) => table.act({ do: "hoard", hoard: HOARD, about: "Wyrm, lair: H" }, undefined, "gm");
const undo = (table: Table, card: string) => table.press(card, { do: "undo" });

/** Gives the id of the card that taking it makes. */
async function take(table: Table, card: string, party = "party", user?: string) {
  const offer = table.card(card).events.findIndex(({ type }) => type === "offered");
  await table.press(card, { do: "take", offer, party }, user);
  return table.host.idFor(`${card}.takeHoard hoard`);
}
const gold = (table: Table, ...ids: string[]) => ids.map((id) => worthOf(table.get(id).affairs) / 100);
const loot = (table: Table) => {
  const { affairs, items } = table.get("party");
  return [...gold(table, "party"), affairs.unpaidGold, items.map(({ quantity }) => quantity)];
};

it("a player learns nothing of a hoard until the GM reveals it, and then no true name", async () => {
  const table = lair();
  const card = await roll(table);
  const ann = table.host.users().find(({ id }) => id === "ann");
  await table.press(card, { do: "reveal" }, "ann");
  expect(shownOf(table.card(card), ann)).toMatchObject({ isTitled: false, events: [] });
  expect(whisperOf(table.card(card), table.host.users())).toEqual(["gm"]);
  await table.press(card, { do: "reveal" });
  expect(table.host.message(card).whisper).toEqual([]);
  const shown = JSON.stringify(shownOf(table.card(card), ann).events);
  expect(shown).toContain("Garnet");
  expect(shown).not.toMatch(/\+2|Wyrm|blade/);
  expect(loot(table)).toEqual([0, 0, []]);
});

it("a hoard is taken once, by the GM, into a party, and Undo and Apply go back and forth", async () => {
  const table = lair();
  const card = await roll(table);
  await take(table, card, "party", "ann");
  await take(table, card, "elf");
  await take(table, card, "deleted");
  expect(loot(table)).toEqual([0, 0, []]);
  const taken = await take(table, card);
  await undo(table, card);
  await table.press(card, { do: "apply" });
  await take(table, card);
  expect(loot(table)).toEqual([100.5, 1500, [3, 1, 1]]);
  expect([...table.world.bodyOf("party").records.values()]).toMatchObject([
    { name: "Garnet", system: { cost: 100, valuable: true } },
    { name: "Gold torc" },
    { name: "Sword", system: { trueName: "Sword +2", plus: 2, state: "stowed" } },
  ]);
  await undo(table, taken);
  expect(loot(table)).toEqual([0, 0, []]);
  await table.press(taken, { do: "apply" });
  expect(loot(table)).toEqual([100.5, 1500, [3, 1, 1]]);
});

it("gems stack and sell at their full worth, and unidentified things stay apart", async () => {
  const table = lair();
  for (const card of [await roll(table), await roll(table)]) await take(table, card);
  expect(loot(table)).toEqual([201, 3000, [6, 2, 1, 1]]);
  await table.act({ do: "sell", by: "party", item: table.get("party").items[0].id });
  expect(loot(table)).toEqual([801, 3000, [2, 1, 1]]);
});

it("a split pays the living by their shares, and is undone before the hoard can be", async () => {
  const table = lair();
  addCharacter(table, "porter", undefined, { service: { employer: "elf", share: 0.5 } });
  await table.markByHand("dwarf", () => [{ id: "end", name: "dead" }]);
  const taken = await take(table, await roll(table));
  const split = { do: "split", party: "party" } as const;
  expect(table.card(await table.act(split, "ann")).state).toBe("refused");
  const shared = await table.act(split);
  expect(gold(table, "party", "elf", "dwarf", "porter")).toEqual([0, 87, 15, 33.5]);
  expect(table.card(await table.act(split)).block).toMatchObject({ reason: "nothingToSplit" });
  await undo(table, taken);
  expect(table.card(taken)).toMatchObject({ state: "applied", declined: { block: { reason: "spentSince" } } });
  await undo(table, shared);
  await undo(table, taken);
  expect(gold(table, "party", "elf", "dwarf", "porter")).toEqual([0, 20, 15, 0]);
});

it("a party with nobody in it keeps its coins", async () => {
  const table = lair();
  addParty(table, "empty", [], { coins: { gp: 9 } });
  expect(table.card(await table.act({ do: "split", party: "empty" })).block).toMatchObject({ reason: "nobodyShares" });
  expect(gold(table, "empty")).toEqual([9]);
});
