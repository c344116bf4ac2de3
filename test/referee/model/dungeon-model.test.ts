import fc from "fast-check";
import { expect, test } from "vitest";
import { MEETING_STEPS, meetingSteps } from "../../../src/referee/meetings.ts";
import { shownOf } from "../../../src/referee/shown.ts";
import { EXPLORATIONS } from "../../../src/rules/deals/dungeon.ts";
import { HAZARD } from "../../../src/rules/model/hazard.ts";
import { runs } from "../../effort.ts";
import { addCharacter, thing } from "../campaign.ts";
import { dungeon, hauntOf, TURN } from "../dungeon.ts";
import { ROLL_MODES, type Table } from "../memory/table.ts";
import { GM } from "../memory/world.ts";
import { weighted } from "./intents.ts";
import { playAt, scriptsOf, STEPS_IN_A_GAME } from "./model.ts";
import { type Play, repeatably, STEPS, type Steps, userFor } from "./steps.ts";

const DAY = 144 * TURN;
const RATIONS = 9;
const HAUNTS = [null, hauntOf(), hauntOf({ chance: 4, every: 1 }), hauntOf({ chance: 4, every: 1 }), hauntOf({}, null)];

function expedition(haunt = HAUNTS[2]) {
  const table = dungeon(haunt, { restPenalty: true, rations: true });
  addCharacter(table, "elf", "ann", {}, { food: thing("Rations", "gear", { quantity: RATIONS }) });
  return table;
}

async function delve(play: Play) {
  const { table, pick } = play;
  const by = pick(["elf", "dwarf"]);
  const intent = weighted(pick, [
    [8, { do: "passTime", seconds: pick([TURN, TURN, TURN, 60, 7 * TURN, DAY]), ...pick([{}, {}, { rest: true }]) }],
    [4, { do: pick(EXPLORATIONS), targets: pick([[by], [by], ["elf", "dwarf"]]) }],
    [1, { do: "rest", by }],
  ] as const);
  const [user, mode] = [intent.do === "passTime" ? pick([GM, GM, GM, GM, "bob"]) : userFor(play, by), pick(ROLL_MODES)];
  await repeatably(play, [user, mode, intent], async () => {
    play.asked.set(await table.act(intent, user, mode), { user, mode });
  });
}

async function meet({ table, pick }: Play) {
  const card = pick([...table.where(({ events }) => events.some(({ type }) => type === "met")), ""]);
  await table.press(card, { do: "meet", step: pick(MEETING_STEPS) }, pick([GM, GM, GM, "ann"]));
}

const SHARED = ["again", "answer", "cancel", "apply", "undo", "take", "moveClock", "beginCombat", "dropSoon", "reload"];

const DUNGEON_STEPS: Steps = {
  delve: [50, delve],
  twoAtOnce: [4, (play) => Promise.all([delve(play), delve(play)])],
  meet: [10, meet],
  changeTable: [3, async ({ table, pick }) => void (table.world.haunt = pick(HAUNTS))],
  switchRule: [2, ({ table, pick }) => table.changeRules({ [pick(["restPenalty", "rations"])]: pick([true, false]) })],
  endCombat: [12, ({ table }) => table.endCombat()],
  ...Object.fromEntries(SHARED.map((name) => [name, STEPS[name]])),
};

function* faultsUnderground(table: Table) {
  const players = table.host.users().filter(({ isGM }) => !isGM);
  for (const { id, card } of table.cards.slice(-3)) {
    const shown = players.flatMap((player) => shownOf(card, player).events);
    if (
      shown.some(
        (event) =>
          event.on === HAZARD.id ||
          (event.type === "rolled" && event.reason !== "forceDoor" && EXPLORATIONS.includes(card.intent.do)),
      )
    )
      yield `${id} tells a player the GM's secret`;
    if (card.events.filter(({ type }) => type === "met").length > 1) yield `${id} has two meetings`;
    if (new Set(card.taken).size < card.taken.length) yield `${id} did a thing twice`;
    if (card.state === "undone" && meetingSteps(card).length) yield `${id} is undone, and still brings monsters`;
  }
  const standing = table.cards.flatMap(({ card }) => (card.state === "applied" ? card.changes : []));
  const eaten = standing.reduce((sum, { item, before, after }) => sum + (item === "food" ? before - after : 0), 0);
  const [{ quantity }] = table.get("elf").items;
  if (quantity !== RATIONS - eaten) yield `${quantity} rations are left, and the cards have eaten ${eaten}`;
}

const steps = Number(process.env["MODEL_STEPS"] ?? runs(4000));
const seed = Number(process.env["MODEL_SEED"] ?? 1);

test(`${steps} steps underground give away no secret, and do nothing twice`, { timeout: 3_600_000 }, async () => {
  const reached = new Set<string>();
  await fc.assert(
    fc.asyncProperty(fc.noBias(scriptsOf(DUNGEON_STEPS)), async (script) => {
      const table = expedition();
      for (const { events, taken } of await playAt(table, DUNGEON_STEPS, script, () => faultsUnderground(table)))
        for (const name of [...events.map(({ type }) => type), ...taken]) reached.add(name);
    }),
    { seed, numRuns: Math.ceil(steps / STEPS_IN_A_GAME), includeErrorInReport: true },
  );
  expect([...reached]).toEqual(expect.arrayContaining(["met", "ate", "restDue", "restedAWhile", ...MEETING_STEPS]));
});

test(
  "the same meals are eaten and checks made, whether the time passes in one step or in many",
  { timeout: 600_000 },
  async () => {
    const spans = fc.array(fc.constantFrom(6, 60, TURN, 5 * TURN, 20 * TURN, DAY, 3 * DAY), {
      minLength: 2,
      maxLength: 5,
    });
    await fc.assert(
      fc.asyncProperty(spans, async (many) => {
        const whole = many.reduce((sum, step) => sum + step);
        const ends = [];
        for (const way of [[whole], many]) {
          const table = expedition(hauntOf());
          table.load({ wandering: Array(200).fill(6) });
          for (const seconds of way) await table.act({ do: "passTime", seconds });
          const checks = table.cards.flatMap(({ card }) => card.throws.flatMap(({ faces }) => faces)).length;
          // A day has its rests in it, and no checks.
          const inADay = whole < DAY && [checks, table.conditions("elf").includes("weary")];
          ends.push([table.get("elf").items[0].quantity, table.conditions("dwarf").includes("hungry"), inADay]);
        }
        expect(ends[1]).toEqual(ends[0]);
      }),
      { seed, numRuns: runs(80) },
    );
  },
);
