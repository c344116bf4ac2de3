import { describe, expect, test } from "vitest";
import { meetingSteps } from "../../src/referee/meetings.ts";
import { shownOf } from "../../src/referee/shown.ts";
import { watchersOf } from "../../src/referee/watchers.ts";
import { damageModifiers } from "../../src/rules/combat/damage-roll.ts";
import { turnsSinceRest } from "../../src/rules/time/hardship.ts";
import { thing, addCharacter, addParty } from "./campaign.ts";
import { dungeon, hauntOf, row, TURN } from "./dungeon.ts";
import { ROLL_MODES } from "./memory/table.ts";
import { GM } from "./memory/world.ts";
import { weapon } from "../rules/bout.ts";

const DAY = 144 * TURN;
const pass = (table, seconds, more = {}) => table.act({ do: "passTime", seconds, ...more });
const told = (table, id) => table.card(id).events.map(({ type, what }) => what ?? type);
const met = (table, id) => table.card(id).events.find(({ type }) => type === "met");
const seenBy = (table, id, user) =>
  shownOf(
    table.card(id),
    table.host.users().find((each) => each.id === user),
  ).events;

describe("exploring", () => {
  test.each(ROLL_MODES)("in the roll mode %s, a player learns only that the attempt was made", async (mode) => {
    const table = dungeon();
    table.world.customs = { ...table.world.customs, followUpDice: "everyone" };
    for (const [what, event] of Object.entries({ listen: "listened", search: "searched", findTraps: "soughtTraps" })) {
      const id = await table.act({ do: what, targets: ["elf"] }, "ann", mode);
      const card = table.card(id);
      expect([card.state, ...told(table, id)]).toEqual(["applied", event, "rolled"]);
      expect(seenBy(table, id, "ann")).toEqual([{ type: event, on: "elf" }]);
      expect(watchersOf(card, table.host.users(), card.throws[0])).toEqual([GM]);
    }
  });

  test("nobody explores for another's character, or with one who cannot act", async () => {
    const table = dungeon();
    expect(table.card(await table.act({ do: "listen", targets: ["elf", "dwarf"] }, "ann")).state).toBe("refused");
    await table.markByHand("elf", () => [{ id: "nap", name: "asleep" }]);
    expect(table.card(await table.act({ do: "listen", targets: ["elf"] }, "ann")).block.reason).toBe("condition");
    const party = table.card(await table.act({ do: "listen", targets: ["elf", "dwarf", "dwarf"] }));
    expect(party.events.map(({ on }) => on)).toEqual(["dwarf", "dwarf"]);
  });

  test("the strongest forces a door first, and a failure spoils surprise for a turn", async () => {
    const table = dungeon(hauntOf({ chance: 6, every: 1 }));
    addCharacter(table, "dwarf", "bob", { abilities: { str: 16 } });
    table.load({ forceDoor: [5, 2], wandering: [1, 1, 1, 1, 3, 3, 6, 3, 3, 1, 1, 1, 1, 3, 3, 6, 1, 3, 3] });
    const { events } = table.card(await table.act({ do: "forceDoor", targets: ["elf", "dwarf"] }));
    expect(events.filter(({ type }) => type === "rolled")).toMatchObject([
      { on: "dwarf", target: 4, success: false },
      { on: "elf", target: 2, success: true },
    ]);
    expect(told(table, await pass(table, TURN))).toContain("heardDoor");
    expect(met(table, await pass(table, TURN)).areSurprised).toBe(true);
  });

  test("nor does a noisy side surprise anybody in the tracker", async () => {
    const table = dungeon();
    table.add("orc", {});
    for (const id of ["elf", "dwarf"]) table.world.bodyOf(id).creature.profile.side = "party";
    table.world.bodyOf("orc").creature.profile.side = "foes";
    table.load({ forceDoor: [6], surprise: [1, 1] });
    await table.act({ do: "forceDoor", targets: ["elf"] });
    table.prepareCombat(["elf", "dwarf", "orc"]);
    await table.act({ do: "surprise", mode: "roll", who: ["elf", "dwarf", "orc"] });
    expect([table.conditions("orc"), table.conditions("dwarf")]).toEqual([[], ["surprised"]]);
  });
});

describe("wandering monsters", () => {
  test("are checked for every second turn, and no player can tell which", async () => {
    const table = dungeon();
    table.load({ wandering: [2, 1, 1, 2, 3, 4, 5, 2, 3, 6, 6] });
    const ids = [await pass(table, TURN), await pass(table, TURN), await pass(table, TURN), await pass(table, TURN)];
    expect(ids.map((id) => told(table, id)[1])).toEqual([undefined, "nothingWanders", undefined, "wanders"]);
    expect(met(table, ids[3])).toMatchObject({
      bands: [{ name: "Goblin", count: 5 }],
      feet: 90,
      isPartySurprised: true,
      areSurprised: false,
    });
    expect(told(table, ids[3])).toContain("friendlyMet");
    for (const id of ids) {
      const card = table.card(id);
      expect([table.host.message(id).whisper, seenBy(table, id, "ann")]).toEqual([
        [],
        [{ type: "timePassed", on: "", amount: TURN }],
      ]);
      expect(card.throws.flatMap((thrown) => watchersOf(card, table.host.users(), thrown))).toEqual([]);
    }
  });

  test("a stealthy monster surprises on its own chance, and a light gives the party away", async () => {
    const table = dungeon(hauntOf({ every: 1 }));
    await table.markByHand("elf", () => [{ id: "glow", name: "shining" }]);
    table.load({ wandering: [1, 2, 3, 3, 3, 3, 3] });
    const id = await pass(table, TURN);
    expect(told(table, id)).toEqual(expect.arrayContaining(["partySurprised", "seenLight"]));
  });

  test("the clock stops with the whole turn that brings the first, and the GM goes on", async () => {
    const table = dungeon();
    await pass(table, 60);
    table.load({ wandering: [4, 1, 1, 3, 5] });
    const id = await pass(table, 6 * TURN);
    expect([table.world.time, ...told(table, id)]).toEqual([
      60 + 4 * TURN,
      "timePassed",
      "wanders",
      "omen",
      "clockStopped",
      "offered",
    ]);
    expect(meetingSteps(table.card(id))).toEqual([]);
    await table.take(id, "passTime");
    expect(table.world.time).toBe(60 + 6 * TURN);
  });

  test("a calendar's hours bring one meeting, once, and its days none", async () => {
    const table = dungeon(hauntOf({ chance: 6, every: 1 }, { formula: "1" }));
    for (const seconds of [12 * TURN, -12 * TURN, 12 * TURN, 365 * DAY]) await table.moveClock(seconds);
    expect(table.cards.flatMap(({ id }) => told(table, id).filter((what) => /wanders/.test(what)))).toEqual([
      "wandersInTurn",
    ]);
  });

  test.each([
    ["missingTable", null],
    ["emptyTable", { rows: [] }],
    ["unreadableTable", { formula: "a handful" }],
    ["noResult", { formula: "9" }],
    ["brokenLink", { formula: "", rows: [{ ...row(1, "Gone", ""), isBroken: true }] }],
    [
      "met",
      {
        formula: "1",
        rows: [{ ...row(1, "Deeper", ""), table: { name: "Deep", formula: "", rows: [row(1, "Orc")] } }],
      },
    ],
  ])("%s is told, and the turn passes", async (what, odd) => {
    const table = dungeon(hauntOf({ chance: 6, every: 1 }, odd));
    expect([told(table, await pass(table, TURN)), table.world.time]).toEqual([expect.arrayContaining([what]), TURN]);
  });

  test("only the GM takes a meeting's steps, each once, and none while its turn is undone", async () => {
    const table = dungeon(hauntOf({ chance: 6, every: 1 }, { formula: "1" }));
    const id = await pass(table, TURN);
    const [first, steps] = [met(table, id), () => meetingSteps(table.card(id))];
    await table.press(id, { do: "meet", step: "place" }, "ann");
    expect(steps()).toEqual(["place", "fight"]);
    for (const step of ["place", "place"]) await table.press(id, { do: "meet", step });
    expect(table.card(id).taken).toEqual(["place"]);
    await table.press(id, { do: "undo" });
    expect(steps()).toEqual([]);
    await table.press(id, { do: "apply" });
    expect(met(table, id)).toEqual(first);
    await table.press(id, { do: "meet", step: "fight" });
    expect(steps()).toEqual([]);
  });
});

describe("hardship", () => {
  function provisioned(switches) {
    const table = dungeon(null, switches);
    const food = (name, quantity) => thing(name, "gear", { quantity });
    addCharacter(
      table,
      "elf",
      "ann",
      { hp: { value: 1, max: 9 } },
      { iron: food("Rations", 2), fresh: food("Fresh rations", 1) },
    );
    addParty(table, "party", ["elf", "dwarf"], {}, { spare: food("Rations", 1) });
    const left = () => ["elf", "party"].flatMap((id) => table.get(id).items.map(({ quantity }) => quantity));
    return { table, left };
  }

  test("with the switches off, a rest is called for and nobody suffers", async () => {
    const { table, left } = provisioned({});
    expect(told(table, await pass(table, 4 * TURN))).not.toContain("restDue");
    expect(told(table, await pass(table, TURN))).toContain("restDue");
    for (const seconds of [2 * TURN, 3 * DAY]) {
      await pass(table, seconds);
      expect([table.conditions("elf"), left()]).toEqual([[], [2, 1, 1]]);
    }
  });

  test("a sixth turn wearies until a turn of rest, its Undo, or the switch is turned off", async () => {
    const { table } = provisioned({ restPenalty: true });
    await pass(table, 5 * TURN);
    expect(table.conditions("elf")).toEqual([]);
    await pass(table, TURN);
    expect(damageModifiers(table.world.rules, table.get("elf"), weapon())).toContainEqual({
      source: "weary",
      value: -1,
    });
    await pass(table, 60, { rest: true });
    expect(table.conditions("elf")).toEqual(["weary"]);
    const rest = await pass(table, TURN, { rest: true });
    expect([table.conditions("elf"), table.world.almanac.expedition]).toEqual([[], { restedAt: 7 * TURN + 60 }]);
    await table.press(rest, { do: "undo" });
    expect([table.conditions("elf"), table.world.almanac.expedition]).toEqual([["weary"], { restedAt: 0 }]);
    await table.changeRules({ restPenalty: false });
    expect(table.conditions("elf")).toEqual([]);
  });

  test("the Undo of an earlier turn neither serves a meal twice nor puts off the next rest", async () => {
    const { table, left } = provisioned({ rations: true });
    await pass(table, DAY - 2 * TURN);
    const earlier = await pass(table, TURN);
    await table.act({ do: "passTime", seconds: TURN, rest: true });
    await table.press(earlier, { do: "undo" });
    await pass(table, TURN);
    expect([left(), turnsSinceRest(table.world.almanac)]).toEqual([[2, 0, 0], 1]);
  });

  test("a day that is undone after a later one is eaten for again", async () => {
    const { table, left } = provisioned({ rations: true });
    await pass(table, TURN);
    const first = await pass(table, DAY);
    await pass(table, DAY);
    await table.press(first, { do: "undo" });
    expect(left()).toEqual([0, 1, 1]);
    await pass(table, DAY);
    expect(left()).toEqual([0, 0, 0]);
  });

  test("rations go fresh first and are shared, hunger stops healing, and town ends it", async () => {
    const { table, left } = provisioned({ rations: true });
    const day = await pass(table, DAY);
    expect(left()).toEqual([2, 0, 0]);
    await table.press(day, { do: "undo" });
    expect(left()).toEqual([2, 1, 1]);
    await pass(table, 2 * DAY);
    expect([left(), table.conditions("dwarf")]).toEqual([[0, 0, 0], []]);
    await table.act({ do: "rest", by: "elf" }, "ann");
    expect([table.conditions("elf"), table.get("elf").hp]).toEqual([["hungry"], 1]);
    await table.act({ do: "returnToTown", party: "party", days: 1 });
    expect([table.conditions("elf"), table.get("elf").hp > 1]).toEqual([[], true]);
  });
});
