import { describe, expect, it } from "vitest";
import * as v from "valibot";
import { shownOf, watches } from "../../src/referee/shown.ts";
import { worthOf } from "../../src/rules/model/coins.ts";
import { PARTY_SHEET, rosterOf } from "../../src/rules/sheets/party.ts";
import { addCharacter, addParty, thing, town } from "./campaign.ts";
import type { Table } from "./memory/table.ts";

const undo = (table: Table, card: string) => table.press(card, { do: "undo" });
const purse = (table: Table, id: string) => worthOf(table.get(id).affairs ?? {});
const entries = (table: Table, card: string) =>
  table.card(card).events.flatMap((event) => (event.type === "entry" ? event.what : []));
const hire = (target = "hand", more = {}) => ({ do: "hire", by: "elf", target, wage: 5, share: 0.5, ...more }) as const;
const kill = (table: Table, id: string) => table.markByHand(id, () => [{ id: "end", name: "dead" }]);

function tavern(elf = {}) {
  const table = town();
  addCharacter(table, "elf", "ann", { coins: { gp: 20 }, ...elf });
  addCharacter(table, "hand", undefined);
  return table;
}

it("a roster drops the missing and the repeated, and has retainers only with their employers", () => {
  const members = [{ uuid: "b", retainer: true }, { uuid: "gone" }, { uuid: "a" }, {}, { uuid: "a" }];
  const data = v.parse(PARTY_SHEET, { members: [...members, { uuid: "left", retainer: true }] });
  const census = { mayJoin: (id) => id !== "gone", retainers: (id) => (id === "a" ? ["new", "b"] : []) };
  expect(rosterOf(data, census)).toEqual(["b", "a", "new"]);
});

describe("the loot", () => {
  function hoard() {
    const table = tavern();
    addParty(table, "party", ["elf", "dwarf"], { coins: { gp: 10 } }, { oil: thing("Oil", "gear", { quantity: 3 }) });
    return table;
  }
  const take = (by: string, what: object) => ({ do: "takeLoot", by, party: "party", ...what }) as const;
  const counts = (table: Table) => ["party", "elf"].map((id) => table.get(id).items.map(({ quantity }) => quantity));

  it("gives a member things and coins, with change, and Undo puts them back", async () => {
    const table = hoard();
    const card = await table.act(take("elf", { item: "oil", count: 2, coins: { sp: 5 } }), "ann");
    expect([counts(table), purse(table, "party"), purse(table, "elf")]).toEqual([[[1], [2]], 950, 2050]);
    await undo(table, card);
    expect([counts(table), purse(table, "party"), purse(table, "elf")]).toEqual([[[3], []], 1000, 2000]);
  });

  it.each([
    ["for another's character", take("elf", { item: "oil" }), "bob", { state: "refused" }],
    ["by an outsider", take("hand", { item: "oil" }), "gm", { block: { reason: "notAMember" } }],
    ["beyond its count", take("elf", { item: "oil", count: 4 }), "ann", { block: { reason: "tooFew" } }],
    ["beyond its coins", take("elf", { item: "oil", coins: { pp: 3 } }), "ann", { block: { reason: "tooPoor" } }],
    ["of what is gone", take("elf", { item: "rope" }), "ann", { block: { reason: "itemGone" } }],
    ["from a friend", { ...take("elf", { coins: { gp: 1 } }), party: "dwarf" }, "ann", { state: "blocked" }],
  ])("is not taken %s", async (_, deal, user, card) => {
    const table = hoard();
    expect(table.card(await table.act(deal, user))).toMatchObject(card);
    expect([counts(table), purse(table, "party"), purse(table, "elf")]).toEqual([[[3], []], 1000, 2000]);
  });

  it("is out of reach in a fight", async () => {
    const table = hoard();
    await table.beginCombat(["elf", "dwarf"]);
    expect(table.card(await table.act(take("elf", { item: "oil" }), "ann")).block?.reason).toBe("midFight");
  });
});

describe("hiring", () => {
  it.each([
    [10, [1, 1], "offended", { employer: "" }],
    [10, [2, 3], "declines", { employer: "" }],
    [10, [3, 3, 4, 4, 4, 5], "hired", { employer: "elf", wage: 5, share: 0.5, loyalty: 7 }],
    [10, [6, 6], "hiredGladly", { loyalty: 8 }],
    [18, [5, 5], "hiredGladly", { loyalty: 11 }],
    [3, [5, 6], "hired", { loyalty: 4 }],
  ])("with CHA %i and %j is %s", async (cha, hiring, answer, terms) => {
    const table = tavern({ abilities: { cha } });
    table.load({ hiring });
    expect(entries(table, await table.act(hire()))).toEqual([answer]);
    expect(table.get("hand").affairs).toMatchObject(terms);
    expect(table.world.loaded.get("hiring")).toEqual([]);
  });

  it("takes 1 for ill will until an adventure has ended", async () => {
    const table = tavern();
    table.load({ hiring: [1, 1, 3, 3] });
    await table.act(hire());
    expect(entries(table, await table.act(hire()))).toEqual(["declines"]);
    await table.act({ do: "returnToTown", party: "party", days: 1 });
    expect(table.get("elf").affairs?.illWill).toBe(1);
    await table.act({ do: "returnToTown", party: "party", days: 1, emptyHanded: true });
    expect(table.get("elf").affairs?.illWill).toBe(0);
  });

  it("is the GM's, happens once, and can be undone and applied again", async () => {
    const table = tavern();
    expect(table.card(await table.act(hire("dwarf"), "ann")).state).toBe("refused");
    table.load({ hiring: [5, 5] });
    const card = await table.act(hire());
    expect(table.card(await table.act(hire())).block?.reason).toBe("employed");
    expect(table.card(await table.act({ ...hire("dwarf"), by: "hand" })).block?.reason).toBe("retainersOwn");
    await undo(table, card);
    expect(table.get("hand").affairs).toMatchObject({ employer: "", wage: 0 });
    await table.press(card, { do: "apply" });
    expect(table.get("hand").affairs?.employer).toBe("elf");
  });

  it("stops at the most that CHA allows, not counting the dead", async () => {
    const table = tavern({ abilities: { cha: 3 } });
    addCharacter(table, "second", undefined);
    await table.act(hire("hand", { agreed: true }));
    const second = hire("second", { agreed: true });
    expect(table.card(await table.act(second)).block?.reason).toBe("tooManyRetainers");
    await kill(table, "hand");
    expect(entries(table, await table.act(second))).toEqual(["hired"]);
  });
});

describe("a retainer", () => {
  function served(service = {}) {
    const table = tavern();
    addCharacter(table, "hand", "ann", { service: { employer: "elf", ...service } });
    return table;
  }
  const dismiss = { do: "dismiss", by: "elf", target: "hand" } as const;

  it("is dismissed only by its employer's owner, with what it is owed", async () => {
    const table = served({ arrears: 300 });
    expect(table.card(await table.act(dismiss, "bob")).state).toBe("refused");
    expect(table.card(await table.act({ ...dismiss, by: "dwarf" }, "bob")).block?.reason).toBe("notEmployed");
    const card = await table.act(dismiss, "ann");
    expect([table.get("hand").affairs?.employer, purse(table, "hand"), purse(table, "elf")]).toEqual(["", 300, 1700]);
    expect(table.card(await table.act(dismiss, "ann")).block?.reason).toBe("notEmployed");
    await undo(table, card);
    expect(table.get("hand").affairs).toMatchObject({ employer: "elf", arrears: 300, gp: 0 });
  });

  it("leaves unpaid if the purse will not do", async () => {
    const table = served({ arrears: 9000 });
    expect(entries(table, await table.act(dismiss, "ann"))).toEqual(["dismissed", "leftUnpaid"]);
  });

  it.each([
    [{}, true],
    [{ arrears: 1 }, false],
  ])("with %j, holds on a 7: %s, and its own player sees neither dice nor score", async (service, success) => {
    const table = served(service);
    table.load({ loyalty: [3, 4] });
    const card = table.card(await table.act({ do: "loyalty", by: "hand" }));
    expect(card.events).toMatchObject([{ type: "rolled", success }]);
    const ann = table.world.users.find(({ id }) => id === "ann");
    const inTown = { ...card, intent: { do: "returnToTown", party: "party", days: 0 } };
    for (const telling of [card, inTown])
      expect([shownOf(telling, ann).events, watches(telling, ann, card.throws[0])]).toEqual([[], false]);
  });
});

describe("XP for a fight", () => {
  async function won() {
    const table = town();
    table.add("orc", { xpValue: 25 });
    await table.beginCombat(["elf", "dwarf", "orc"]);
    await kill(table, "orc");
    await table.endCombat();
    const [card = ""] = table.where(({ intent }) => intent.do === "endCombat");
    const offer = table.card(card).events.findIndex(({ type }) => type === "offered");
    const keep = (party = "party", user?: string) => table.press(card, { do: "take", offer, party }, user);
    const totals = () => [table.get("elf").xp, table.get("party").affairs?.unpaidXp];
    return { keep, award: () => table.take(card, "award"), totals };
  }

  it("is kept whole for town, and is then not awarded", async () => {
    const { keep, award, totals } = await won();
    await keep("party", "ann");
    await keep("gone");
    expect(totals()).toEqual([0, 0]);
    for (const press of [keep, award, keep]) await press();
    expect(totals()).toEqual([0, 25]);
  });

  it("is awarded, and is then not kept", async () => {
    const { keep, award, totals } = await won();
    for (const press of [award, keep]) await press();
    expect(totals()).toEqual([12, 0]);
  });
});
