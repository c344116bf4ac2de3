import { describe, expect, it } from "vitest";
import { SECONDS_PER_DAY as DAY, SECONDS_PER_TURN as TURN } from "../../src/engine/durations.ts";
import { scenarioOf } from "../../src/referee/corrections/reading.ts";
import { shownOf } from "../../src/referee/shown.ts";
import { readSpan } from "../../src/rules/time/span.ts";
import { replay } from "../../src/scenario/replay.ts";
import { able, innate } from "../rules/bout.ts";
import type { Table } from "./memory/table.ts";
import { asking, hpOf, skirmish, swing, told } from "./skirmish.ts";

const YEAR = 365 * DAY;
const [UNDO, YES, NO] = [{ do: "undo" }, { do: "answer", answer: true }, { do: "answer", answer: false }] as const;
const TROLL = { hp: 5, maxHp: 40, regeneration: { amount: 3 } };
const VENOM = { effects: [{ type: "damage", formula: "1d4" }] };

const pass = (table: Table, seconds: number) => table.act({ do: "passTime", seconds });
const clocks = ({ world }: Table) => [world.time, world.almanac.now];
const last = (table: Table) => table.cards.at(-1).id;
const mark = (table: Table, id: string, name: string, more: object) =>
  table.markByHand(id, (conditions) => [...conditions, { id: `${id}-${name}`, name, ...more }]);
const left = (table: Table, id: string) =>
  table.get(id).conditions.map(({ turnsLeft, deadline }) => turnsLeft ?? deadline - table.world.almanac.now);

/** The fighter can haste themself for 6 turns. */
const withHaste = () => {
  const haste = innate(
    able({
      trigger: "use",
      takes: "self",
      cost: 0,
      effects: [{ type: "condition", condition: "hasted", lasts: "6 turns" }],
    }),
  );
  const table = skirmish({}, { fighter: { owner: "ann", items: [haste] } });
  return { table, cast: () => table.act({ do: "use", by: "fighter", item: haste.id, targets: [] }) };
};

describe("passing time", () => {
  it("runs a spell for its printed hour and an old count of rounds beside it, and is the GM's", async () => {
    const { table, cast } = withHaste();
    await cast();
    await mark(table, "orc1", "asleep", { turnsLeft: 150 });
    expect(table.card(await table.act({ do: "passTime", seconds: TURN }, "ann")).state).toBe("refused");
    await pass(table, TURN);
    expect([left(table, "fighter"), left(table, "orc1"), clocks(table)]).toEqual([[5 * TURN], [50], [TURN, TURN]]);
    const card = await pass(table, 5 * TURN);
    expect(told(table, card)).toEqual(["conditionEnded orc1", "conditionEnded fighter", "timePassed ", "restDue "]);

    await table.press(card, UNDO);
    expect([left(table, "fighter"), left(table, "orc1"), clocks(table)]).toEqual([[5 * TURN], [50], [TURN, TURN]]);
    await table.moveClock(5 * TURN);
    expect([table.conditions("fighter"), table.conditions("orc1")]).toEqual([[], []]);
  });

  it("leaves a spell that was cast after an undone turn its whole hour, and its own Undo", async () => {
    const { table, cast } = withHaste();
    const card = await pass(table, TURN);
    const spell = await cast();
    await table.press(card, UNDO);
    expect(left(table, "fighter")).toEqual([6 * TURN]);
    await table.press(spell, UNDO);
    expect(table.conditions("fighter")).toEqual([]);
    await pass(table, DAY);
    await table.press(spell, { do: "apply" });
    expect(left(table, "fighter")).toEqual([6 * TURN]);
  });

  it("copies a card with its time, so that its scenario plays the same", async () => {
    const { table } = withHaste();
    await table.beginCombat();
    await mark(table, "orc1", "poisoned", { deadline: 6, later: VENOM });
    await table.track(3);
    const { reading, intent, throws } = table.cards.find(({ card }) => card.intent.do === "startTurn").card;
    expect(replay(scenarioOf(reading, intent, throws, [])).report.creatures.orc1.hp).toBe(table.get("orc1").hp);
    expect(table.get("orc1").hp).toBeLessThan(20);
  });

  it("passes a year with as few writes and lines as a turn", async () => {
    const cost = async (seconds: number) => {
      const table = skirmish({}, { troll: TROLL });
      await mark(table, "troll", "mending", { turnsLeft: 3 });
      const card = await pass(table, seconds);
      return [table.get("troll").hp, table.world.roundTrips, told(table, card)];
    };
    expect(await cost(YEAR)).toEqual(await cost(TURN));
    expect([(await cost(YEAR))[0], (await cost(5 * 6))[0]]).toEqual([40, 11]);
  });

  it("tells players only of their own, and of those in a fight", async () => {
    const table = skirmish({}, { troll: TROLL });
    await mark(table, "cleric", "hasted", { deadline: 60 });
    const card = table.card(await pass(table, TURN));
    const [, ann] = table.world.users;
    expect(shownOf(card, ann).events.map(({ on }) => on)).toEqual(["cleric", ""]);
    await table.act({ do: "damage", targets: ["troll"], amount: 9 });
    await table.moveClock(TURN);
    expect([told(table, last(table)), table.host.message(last(table)).whisper]).toEqual([
      ["regenerates troll", "healed troll"],
      ["gm"],
    ]);
  });

  it.each([1, 2, 3, 4, 5, 6])("passes once though the referee drops after %i writes", async (writes) => {
    const table = skirmish();
    await mark(table, "orc1", "asleep", { turnsLeft: 150 });
    table.world.writesLeft = writes;
    await pass(table, TURN);
    await table.reload();
    expect([left(table, "orc1"), clocks(table)]).toEqual([[50], [TURN, TURN]]);
  });
});

describe("those in danger", () => {
  it("asks before a mortal wound runs out, and lets no other time overtake the question", async () => {
    const table = skirmish();
    await mark(table, "fighter", "mortalWound", { turnsLeft: 3 });
    await pass(table, 12);
    const card = await pass(table, 6);
    expect(table.card(await pass(table, TURN)).block.reason).toBe("clockWaits");
    await table.press(card, YES, "ann");
    expect([asking(table), left(table, "fighter"), clocks(table)]).toEqual([[card], [1], [12, 12]]);
    await table.press(card, YES);
    expect(table.conditions("fighter")).toEqual(["dead"]);
    await table.press(card, UNDO);
    expect([left(table, "fighter"), clocks(table)]).toEqual([[1], [12, 12]]);
  });

  it("stops for the CON offer, with a calendar's move too, and goes on to the same end", async () => {
    const table = skirmish();
    await table.act({ do: "setHp", target: "fighter", hp: -3 });
    await table.moveClock(TURN);
    const card = last(table);
    table.load({ dyingSave: [2] });
    await table.press(card, YES);
    expect(clocks(table)).toEqual([6, 6]);
    table.load({ dyingSave: [20] });
    await table.take(card, "spendCon", "ann");
    await table.take(card, "passTime", "ann");
    expect([table.get("fighter").con, clocks(table)]).toEqual([9, [6, 6]]);
    await table.take(card, "passTime");
    expect([table.conditions("fighter").includes("dying"), clocks(table)]).toEqual([false, [TURN, TURN]]);
  });

  it("passes up to a player's own die, and then by itself goes on", async () => {
    const table = skirmish();
    table.world.customs = { ...table.world.customs, followUpDice: "players" };
    await mark(table, "fighter", "poisoned", { deadline: 3 * TURN, later: VENOM });
    await mark(table, "cleric", "hasted", { deadline: TURN });
    await table.press(await pass(table, 6 * TURN), YES);
    const [card] = asking(table);
    expect([table.conditions("cleric"), clocks(table)]).toEqual([[], [3 * TURN - 6, 3 * TURN - 6]]);
    await table.press(card, { do: "throw", thrown: { ...table.card(card).need.throw, faces: [4] } }, "ann");
    expect([hpOf(table, "fighter"), clocks(table)]).toEqual([[16], [6 * TURN, 6 * TURN]]);
  });

  it("plays lingering damage by rounds, and gets through a year of what does no harm", async () => {
    const table = skirmish({}, { troll: { ...TROLL, hp: 40 }, ox: { hp: 99, maxHp: 99 } });
    await mark(table, "troll", "custom", { each: { formula: "1" } });
    await mark(table, "ox", "custom", { each: { formula: "2" }, turnsLeft: 35 });
    const card = await pass(table, YEAR);
    await table.press(card, YES);
    expect([hpOf(table, "ox"), clocks(table)]).toEqual([[39], [180, 180]]);
    await table.take(card, "passTime");
    expect([hpOf(table, "ox", "troll"), clocks(table)]).toEqual([
      [29, 40],
      [YEAR, YEAR],
    ]);
  });
});

describe("a calendar or a macro", () => {
  it("repeats nothing when it goes back and forward, and makes no card with nothing to tell", async () => {
    const table = skirmish();
    await mark(table, "orc1", "asleep", { turnsLeft: 500 });
    for (const seconds of [TURN, -TURN, TURN, -DAY, DAY + 3, 3]) await table.moveClock(seconds);
    expect([left(table, "orc1"), table.cards, table.world.notices]).toEqual([[399], [], []]);
  });

  it("is put back when the GM says no, and its question lapses if it goes back by itself", async () => {
    const table = skirmish();
    await mark(table, "fighter", "mortalWound", { turnsLeft: 3 });
    await table.moveClock(TURN);
    await table.press(last(table), NO);
    expect([clocks(table), left(table, "fighter")]).toEqual([[0, 0], [3]]);
    await table.moveClock(TURN);
    await table.moveClock(-TURN);
    expect([table.card(last(table)).state, clocks(table)]).toEqual(["lapsed", [0, 0]]);
  });

  it("is not wound back twice by an Undo that follows it back", async () => {
    const table = skirmish();
    const card = await pass(table, TURN);
    await table.moveClock(-TURN);
    await table.press(card, UNDO);
    expect(clocks(table)).toEqual([0, 0]);
  });

  it("sets a new date without shortening anything", async () => {
    const table = skirmish();
    await mark(table, "fighter", "hasted", { deadline: 6 * TURN });
    for (const seconds of [1372 * YEAR, -YEAR, 60]) await table.moveClock(seconds);
    expect(table.world.notices).toEqual([{ about: "dateSet" }, { about: "clockBehind" }]);
    await pass(table, TURN);
    await table.moveClock(TURN);
    expect([left(table, "fighter"), table.world.time]).toEqual([[4 * TURN], 1371 * YEAR + 60 + 2 * TURN]);
  });

  it("is caught up with by a referee that was away", async () => {
    const table = skirmish();
    await mark(table, "orc1", "asleep", { turnsLeft: 150 });
    table.world.onDuty = null;
    await table.moveClock(TURN);
    await table.reload();
    expect(left(table, "orc1")).toEqual([50]);
  });

  it.each([0, -5e8, 4.2e10 + 0.5])(
    "in an old world at %d, in mid-fight, has nothing to catch up with",
    async (time) => {
      const table = skirmish();
      await table.beginCombat();
      await table.track(3);
      await mark(table, "fighter", "mortalWound", { turnsLeft: 3 });
      Object.assign(table.world, { time, almanac: null });
      const { cards } = table;
      await table.reload();
      expect([table.world.time, left(table, "fighter"), table.cards, table.world.notices]).toEqual([
        time,
        [3],
        cards,
        [],
      ]);
    },
  );
});

describe("a fight", () => {
  it("moves the clock once a round, whatever is rewound, and takes a turn in all with no card for it", async () => {
    const table = skirmish();
    await mark(table, "cleric", "hasted", { deadline: 6 * TURN });
    await table.beginCombat();
    for (const round of [2, 3, 2, 3, 4, 3]) await table.track(round);
    expect(clocks(table)).toEqual([12, 18]);
    const { almanac } = table.world;
    await table.act(swing("fighter", "orc1"));
    expect(table.world.almanac).toBe(almanac);
    await table.markByHand("orc1", () => []);
    await table.endCombat();
    expect([clocks(table), left(table, "cleric")]).toEqual([[TURN, TURN], [5 * TURN]]);
    expect(table.where(({ intent }) => intent.do === "passTime")).toEqual([]);
  });

  it("plays no round twice when a module makes rounds longer, and plays a real move for everyone", async () => {
    const table = skirmish();
    await table.beginCombat();
    await mark(table, "orc1", "asleep", { turnsLeft: 200 });
    for (let round = 2; round <= 21; round++) {
      await table.moveClock(4);
      await table.track(round);
    }
    expect([clocks(table), left(table, "orc1")]).toEqual([[200, 200], [180]]);
    await table.moveClock(TURN);
    await table.endCombat();
    expect([clocks(table), left(table, "orc1")]).toEqual([[800, 800], [80]]);
  });

  it("gives back the time of a leap that is not played", async () => {
    const table = skirmish();
    await table.beginCombat();
    await table.track(30);
    await table.referee.leap(table.world.combat.id, 30, false);
    expect(clocks(table)).toEqual([0, 0]);
  });

  it("holds the rest of its turn for a wound, and passes it once that is healed", async () => {
    const table = skirmish();
    await table.beginCombat();
    await mark(table, "fighter", "mortalWound", { turnsLeft: 5 });
    await table.endCombat();
    const closing = last(table);
    await table.take(closing, "round");
    expect(clocks(table)).toEqual([6, 6]);
    expect(table.card(closing).events.at(-1).intent).toEqual({ do: "passTime", seconds: TURN - 6, until: TURN });
    await table.act({ do: "heal", targets: ["fighter"], amount: 15 });
    expect([clocks(table), table.card(closing).lapsed]).toEqual([[TURN, TURN], ["passTime "]]);
  });

  it("keeps a dead character's CON offer open after its end", async () => {
    const table = skirmish();
    await table.act({ do: "setHp", target: "fighter", hp: -9 });
    table.load({ dyingSave: [1] });
    await table.beginCombat(["fighter"]);
    const save = last(table);
    await table.endCombat();
    await table.moveClock(6);
    await table.press(last(table), NO);
    expect([table.conditions("fighter"), clocks(table)]).toEqual([["dead"], [0, 0]]);
    table.load({ dyingSave: [20] });
    await table.take(save, "spendCon", "ann");
    expect([table.conditions("fighter").includes("dead"), clocks(table)]).toEqual([false, [TURN, TURN]]);
  });
});

describe("a rest", () => {
  const rest = (table: Table, by: string, user?: string) => table.act({ do: "rest", by }, user);

  it("is one day for all who share it, and another for one who rests again", async () => {
    const table = skirmish();
    await mark(table, "cleric", "diseased", { turnsLeft: 50_000 });
    await rest(table, "fighter", "ann");
    const shared = await rest(table, "cleric", "bob");
    await table.press(shared, UNDO);
    await rest(table, "cleric", "bob");
    expect([clocks(table), left(table, "cleric")]).toEqual([[DAY, DAY], [50_000 - 14_400]]);
    const again = await rest(table, "cleric", "bob");
    expect(clocks(table)).toEqual([2 * DAY, 2 * DAY]);
    await table.press(again, UNDO);
    await pass(table, TURN);
    await rest(table, "cleric", "bob");
    expect(clocks(table)).toEqual([2 * DAY + TURN, 2 * DAY + TURN]);
  });

  it("is a monster's alone, unless it shares the party's", async () => {
    const table = skirmish({}, { troll: { ...TROLL, rank: "minor" } });
    await mark(table, "fighter", "hasted", { deadline: TURN });
    await mark(table, "troll", "hasted", { deadline: TURN });
    await mark(table, "troll", "diseased", { deadline: 3 * DAY });
    const card = await rest(table, "troll");
    expect([clocks(table), left(table, "fighter"), left(table, "troll")]).toEqual([[0, 0], [TURN], [2 * DAY]]);
    expect(hpOf(table, "troll")).toEqual([40]);
    await table.press(card, UNDO);
    expect([clocks(table), left(table, "troll")]).toEqual([
      [0, 0],
      [3 * DAY, TURN],
    ]);
    await rest(table, "fighter", "ann");
    await rest(table, "troll");
    expect([clocks(table), left(table, "troll")]).toEqual([[DAY, DAY], [2 * DAY]]);
  });

  it("asks the GM while another is dying, and is broken when the clock stops", async () => {
    const table = skirmish({}, { fighter: { owner: "ann", hp: 5 } });
    await table.act({ do: "setHp", target: "cleric", hp: -3 });
    await table.press(await rest(table, "fighter", "ann"), NO);
    expect([table.card(last(table)).state, clocks(table)]).toEqual(["blocked", [0, 0]]);
    const card = await rest(table, "fighter", "ann");
    await table.press(card, YES);
    expect([told(table, card).at(-1), hpOf(table, "fighter"), clocks(table)]).toEqual([
      "restBroken fighter",
      [5],
      [6, 6],
    ]);
  });
});

describe("a macro's span", () => {
  it.each([
    [{ turns: 1 }, TURN],
    [{ hours: 1, turns: 2, rounds: 1, days: undefined }, 4806],
    [{ hours: 0.1 }, 360],
    [{ days: 36_500 }, 100 * YEAR],
  ])("%j is %i seconds", (span, seconds) => {
    expect(readSpan(span)).toEqual({ seconds });
  });

  it.each([
    ["noSpan", [undefined, null, 3, "1 turn", {}, [], { turns: 0 }]],
    ["badAmount", [{ turns: -1 }, { turns: NaN }, { turns: "1" }, { turns: null }, { days: 1, hours: -1 }]],
    ["unknownUnit", [{ turn: 1 }, { turns: 1, weeks: 1 }, { constructor: 1 }, [1]]],
    ["spanTooLong", [{ days: 36_501 }, { rounds: Infinity }, { turns: 1e300 }]],
    ["notWholeRounds", [{ rounds: 1.5 }, { rounds: 1e-9 }]],
  ])("is refused as %s", (fault, spans) => {
    expect(spans.map((span) => readSpan(span).fault)).toEqual(spans.map(() => fault));
  });
});
