import { describe, expect, it } from "vitest";
import { type Fallen, readEpitaph, rollFrom } from "../../src/referee/roll-of-the-fallen.ts";
import { endIn, MOST_KEPT, NO_STORY, rewritten, struckOut, tallyOf } from "../../src/referee/story.ts";
import { able, at, innate, weapon } from "../rules/bout.ts";
import type { Member, RollMode, Table } from "./memory/table.ts";
import { GM } from "./memory/world.ts";
import { hitFor, hurt, skirmish, swing } from "./skirmish.ts";

const storyOf = (table: Table, id = "fighter") => table.world.bodyOf(id)?.story ?? NO_STORY;
const endOf = (table: Table) =>
  endIn(storyOf(table), table.get("fighter").conditions.find(({ name }) => name === "dead")?.id ?? "");
const arena = (orc: Member = {}, fighter: Member = {}) =>
  skirmish(
    {},
    {
      orc1: { at: at(0), rank: "minor", hp: 8, maxHp: 8, ...orc },
      fighter: { owner: "ann", at: at(1), hp: 60, maxHp: 60, items: [weapon({ damage: "1d8" })], ...fighter },
    },
  );

function critical(table: Table, faces: number[], mode?: RollMode) {
  table.load({ toHit: [6, 10], extraRoll: [6, 10], damage: [1], criticalTable: faces, limb: [2] });
  return table.act(swing("orc1", "fighter"), GM, mode);
}
const ARM = [1, 3, 3];
const RIBS = [6, 6, 4];

function strike(table: Table, damage: number, by = "fighter", target = "orc1") {
  table.load(hitFor(damage));
  return table.act(swing(by, target));
}

describe("a wound", () => {
  it("has its place, side, dealer, weapon and round, goes with Undo and comes back with Apply", async () => {
    const table = arena();
    await table.beginCombat();
    const card = await critical(table, ARM);
    const { entries } = storyOf(table);
    expect(entries).toMatchObject([
      {
        kind: "wound",
        place: "arm",
        limb: "off",
        other: "The orc1",
        means: "weapon",
        round: 1,
        began: [{ name: "armLost" }],
      },
    ]);
    await table.press(card, { do: "undo" });
    expect(storyOf(table).entries).toEqual([]);
    await table.press(card, { do: "apply" });
    expect(storyOf(table).entries).toMatchObject([{ key: entries[0]?.key, limb: "off" }]);
  });

  it("moves to whoever the blow is turned on", async () => {
    const table = arena();
    table.add("cleric", { owner: "bob", at: at(0, 1), hp: 60, maxHp: 60 });
    await table.press(await critical(table, ARM), { do: "amend", targets: ["cleric"] });
    expect([storyOf(table).entries, storyOf(table, "cleric").entries]).toMatchObject([[], [{ place: "arm" }]]);
  });

  it.each([
    [{ alias: "Brute" }, "public", ["Brute", "weapon", "cutting"]],
    [{ hidden: true }, "public", ["Something", undefined, "cutting"]],
    [{}, "blind", [undefined, undefined, undefined]],
    [{}, "gm", [undefined, undefined, undefined]],
  ] as const)("from %j in a %s roll stores only what a player may know", async (orc, mode, known) => {
    const table = arena(orc);
    await critical(table, ARM, mode);
    expect(storyOf(table).entries.map(({ other, means, damageType }) => [other, means, damageType])).toEqual([known]);
  });

  it("is written once, wherever the referee drops", async () => {
    for (let writes = 1; writes < 6; writes++) {
      const table = arena();
      table.world.writesLeft = writes;
      await critical(table, ARM);
      await table.reload();
      expect(storyOf(table).entries).toMatchObject([{ place: "arm" }]);
    }
  });

  it("is not looked for after a plain hit", async () => {
    const table = arena();
    table.host.chronicle = () => Promise.reject(new Error("A story was asked for."));
    await strike(table, 3);
    expect([table.get("orc1").hp, table.world.errors]).toEqual([5, []]);
  });
});

describe("the tally", () => {
  it("follows the killing blow through a correction and back", async () => {
    const table = arena();
    const card = await strike(table, 8);
    expect(storyOf(table).entries).toMatchObject([{ kind: "victory", other: "The orc1", means: "weapon" }]);
    await table.press(card, { do: "amend", adjust: { scale: 0.5 } });
    expect(tallyOf(storyOf(table))).toBe(0);
    await table.press(card, { do: "amend", adjust: { scale: 2 } });
    expect(tallyOf(storyOf(table))).toBe(1);
  });

  it("loses a foe that lives again because an earlier blow was undone", async () => {
    const table = arena();
    const first = await table.act(hurt(5, "orc1"));
    await strike(table, 5);
    expect(tallyOf(storyOf(table))).toBe(1);
    await table.press(first, { do: "undo" });
    expect([table.conditions("orc1"), tallyOf(storyOf(table))]).toEqual([[], 0]);
    await strike(table, 5);
    expect(tallyOf(storyOf(table))).toBe(1);
  });

  it("counts neither a friend nor a foe in hiding", async () => {
    const table = arena({ hidden: true });
    table.add("cleric", { owner: "bob", at: at(1, 1), hp: 1, maxHp: 1 });
    await strike(table, 8);
    await strike(table, 8, "fighter", "cleric");
    expect([table.conditions("orc1"), table.conditions("cleric"), tallyOf(storyOf(table))]).toEqual([
      ["dead"],
      ["dying"],
      0,
    ]);
  });

  it("stays whole and bounded over a long campaign, and counts no old card twice", () => {
    const win = (story: typeof NO_STORY, date: number) =>
      rewritten(story, { card: `c${date}`, date, scene: "" }, [{ kind: "victory" }]);
    let story = struckOut(win(NO_STORY, 0), "c0 victory 0", true);
    for (let date = 1; date <= 500; date++) story = win(story, date);
    expect([story.entries.length, tallyOf(story), tallyOf(win(story, 7))]).toEqual([MOST_KEPT.victories, 500, 500]);
  });
});

describe("a death", () => {
  it("of a mortal wound is put down to the blow that dealt it, with the chat log cleared", async () => {
    const table = arena();
    await table.beginCombat();
    await critical(table, RIBS);
    table.world.posts.clear();
    for (let round = 0; round < 4; round++) await table.nextRound();
    expect(endOf(table)).toMatchObject({
      death: { cause: "wound" },
      blow: { other: "The orc1", place: "ribs", round: 1 },
    });
  });

  it("by the dying save is put down to the blow that felled", async () => {
    const table = arena({}, { hp: 1 });
    await table.beginCombat();
    await strike(table, 6, "orc1", "fighter");
    table.load({ dyingSave: [1, 1, 1] });
    for (let round = 0; round < 3; round++) await table.nextRound();
    expect(endOf(table)).toMatchObject({ death: { cause: "dyingSave" }, blow: { kind: "fall", other: "The orc1" } });
  });

  it("outright has its own blow, and a raising names it", async () => {
    const table = arena();
    const raise = innate(able({ trigger: "use", effects: [{ type: "raise" }] }));
    table.add("cleric", { owner: "bob", at: at(1, 1), items: [raise] });
    await critical(table, [6, 6, 6]);
    const { death, blow } = endOf(table);
    expect(blow).toMatchObject({ kind: "death", other: "The orc1", place: "heart" });
    await table.act({ do: "use", by: "cleric", item: raise.id, targets: ["fighter"] });
    expect(storyOf(table).entries.at(-1)).toMatchObject({
      kind: "raising",
      other: "The cleric",
      after: death?.began?.[0]?.id,
    });
  });
});

describe("the roll of the fallen", () => {
  const ada: Fallen = {
    id: "ada",
    death: "d",
    name: "Ada",
    img: "",
    calling: "",
    level: 2,
    tally: 3,
    end: {},
    epitaph: "",
  };

  it("keeps one who has left or been deleted, and lets go of one who lives", () => {
    expect(rollFrom([], ["ada"], () => ada)).toEqual([ada]);
    expect(rollFrom([ada], [], () => ({ ...ada, epitaph: "Brave" }))).toMatchObject([{ epitaph: "Brave" }]);
    expect(rollFrom([ada], [], () => "gone")).toEqual([ada]);
    expect(rollFrom([ada], ["ada"], () => "living")).toEqual([]);
  });

  it("keeps a strike for that death alone", () => {
    const struck = [{ ...ada, struck: true } as const];
    expect(rollFrom(struck, ["ada"], () => ada)).toEqual(struck);
    expect(rollFrom(struck, ["ada"], () => ({ ...ada, death: "e" }))[0]?.struck).toBeUndefined();
  });

  it("reads an epitaph as one short line", () => {
    expect([readEpitaph(" She\n tried "), readEpitaph("x".repeat(999)).length, readEpitaph({})]).toEqual([
      "She tried",
      140,
      "",
    ]);
  });
});
