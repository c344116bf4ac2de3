import { describe, expect, it } from "vitest";
import type { Intent } from "../../src/rules/model/intent.ts";
import { at } from "../rules/bout.ts";
import type { Table } from "./memory/table.ts";
import { hitFor, hurt, skirmish, swing, told } from "./skirmish.ts";

const cardsOf = (table: Table, kind: Intent["do"]) => table.where(({ intent }) => intent.do === kind);

describe("lapses", () => {
  async function engaged() {
    const table = skirmish({ freeAttacks: "offered" });
    await table.beginCombat();
    table.load({ toHit: [1, 3] });
    await table.act(swing("orc1", "fighter"));
    const drag = (y: number) => table.act({ do: "move", by: "fighter", from: at(1), to: at(1, y) }, "ann");
    return { table, drag };
  }

  it("lapses an older drag once a newer one has moved the token", async () => {
    const { table, drag } = await engaged();
    const [older, newer] = [await drag(9), await drag(3)];
    await table.press(newer, { do: "answer", answer: false });
    await table.press(older, { do: "answer", answer: false });
    expect([table.card(older).state, table.get("fighter").at]).toEqual(["lapsed", at(1, 3)]);
  });

  it("lapses an action's question when its combat ends", async () => {
    const { table, drag } = await engaged();
    const card = await drag(3);
    await table.endCombat();
    expect([table.card(card).state, table.get("fighter").at]).toEqual(["lapsed", at(1)]);
  });

  it("asks a lapsed question anew when the GM resumes it", async () => {
    const table = skirmish();
    await table.beginCombat();
    const card = await table.act({ do: "maneuver", maneuver: "overrun", by: "orc1", target: "fighter", weapon: null });
    await table.endCombat();
    expect(table.card(card).state).toBe("lapsed");
    await table.press(card, { do: "apply" });
    expect(table.card(card).state).toBe("asking");
  });

  it("never carries out by itself an undated question of format 1", async () => {
    const { table, drag } = await engaged();
    const card = await drag(3);
    Object.assign(table.world.posts.get(card) ?? {}, { card: { ...table.card(card), madeAt: undefined } });
    await table.act(hurt(30, "orc1"));
    expect([table.card(card).state, table.get("fighter").at]).toEqual(["lapsed", at(1)]);
  });

  it("lapses Follow up with the turn", async () => {
    const table = skirmish({ sideInitiative: false });
    await table.beginCombat();
    table.load({ toHit: [2, 9], "free.toHit": [1, 3] });
    const card = await table.act({ do: "maneuver", maneuver: "bullRush", by: "fighter", target: "orc1", weapon: null });
    expect([told(table, card).includes("offered fighter"), table.card(card).lapsed]).toEqual([true, undefined]);
    await table.nextTurn();
    await table.take(card, "follow");
    expect([table.card(card).lapsed, table.get("fighter").at]).toEqual([["follow fighter"], at(1)]);
  });

  it("lapses the CON reroll at a cure, and brings it back with that cure's Undo", async () => {
    const table = skirmish();
    await table.act(hurt(21, "fighter"));
    table.load({ dyingSave: [8] });
    await table.beginCombat();
    await table.track(1, 4);
    const [save = ""] = cardsOf(table, "startTurn");
    const cure = await table.act({ do: "heal", targets: ["fighter"], amount: 9 });
    expect(table.card(save).lapsed).toEqual(["spendCon fighter"]);
    await table.press(cure, { do: "undo" });
    expect(table.card(save).lapsed).toEqual([]);
  });

  it("offers a morale check once for a death, however the blow is corrected", async () => {
    const table = skirmish();
    await table.beginCombat();
    const kill = await table.act(hurt(25, "orc1"));
    table.load({ morale: [1, 1] });
    await table.take(kill, "morale");
    await table.press(kill, { do: "amend", adjust: { scale: 2 } });
    await table.take(kill, "morale");
    expect([cardsOf(table, "morale").length, table.get("orc2").moraleHeld]).toEqual([1, 1]);
  });

  it("shares experience among the living, for the kills that stand, and once", async () => {
    const table = skirmish();
    await table.beginCombat();
    const kill = await table.act(hurt(25, "orc1"));
    await table.act(hurt(25, "orc2"));
    await table.act(hurt(22, "cleric"));
    await table.track(1, 0);
    await table.endCombat();
    const [closing = ""] = cardsOf(table, "endCombat");
    table.load({ dyingSave: [1] });
    await table.take(closing, "round");
    await table.press(kill, { do: "undo" });
    expect(table.card(closing).events).toContainEqual(
      expect.objectContaining({ intent: expect.objectContaining({ xp: 30, who: ["fighter"] }) }),
    );
    await table.take(closing, "award");
    await table.take(closing, "award");
    expect([table.get("fighter").xp, table.get("cleric").xp]).toEqual([30, 0]);
  });
});

it("leaves a kill standing when its retargeting is refused, until the GM overrides that", async () => {
  const table = skirmish({}, { orc1: { at: at(0), rank: "minor", hp: 3 } });
  table.load(hitFor(6));
  const card = await table.act(swing("fighter", "orc1"));
  await table.press(card, { do: "amend", targets: ["orc3"] });
  expect(table.card(card)).toMatchObject({ state: "applied", declined: { block: { reason: "outOfReach" } } });
  expect([table.conditions("orc1"), told(table, card).includes("died orc1")]).toEqual([["dead"], true]);
  await table.press(card, { do: "amend", override: true });
  expect([table.conditions("orc1"), table.get("orc3").hp]).toEqual([[], 14]);
});
