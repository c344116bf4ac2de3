import { describe, expect, it } from "vitest";
import type { Clock } from "../../../src/engine/clock.ts";
import { concernedBy, standingOffer } from "../../../src/rules/game/offers.ts";
import type { Rules } from "../../../src/rules/model/declared.ts";
import type { Intent } from "../../../src/rules/model/intent.ts";
import { at, Bout, marked, rulesOf } from "../bout.ts";

const WORLD = rulesOf("combined");
const slay = (...targets: string[]) => ({ do: "damage", targets, amount: 30 }) as const;

/** Asks, whenever it is called, what is left of an offer made now. */
function watch(bout: Bout, offered: Intent) {
  const { clock } = bout.situation;
  return (change: Partial<Rules> = {}) => standingOffer({ ...bout.rules, ...change }, bout.situation, offered, clock);
}

function offerOf({ told }: ReturnType<Bout["do"]>, name: Intent["do"]): Intent {
  for (const event of told("offered")) if (event.type === "offered" && event.intent.do === name) return event.intent;
  throw new Error(`No ${name} was offered.`);
}

describe.each<[Intent, Partial<Rules>, Intent]>([
  [{ do: "follow", by: "a", from: at(0), to: at(0, 1) }, { maneuvers: false }, { do: "move", by: "a", to: at(5) }],
  [
    { do: "fumble", by: "a", item: "weapon", mishap: "break" },
    { fumbles: false, rollToHit: false },
    { do: "handle", by: "a", item: "weapon", how: "drop" },
  ],
])("%j", (offered, off, spoiler) => {
  it.each<[Partial<Clock> | null, boolean]>([
    [{}, true],
    [{ begun: ["a", "b"] }, false],
    [{ round: 2 }, false],
    [{ combat: "another" }, false],
    [null, false],
  ])("stands when the clock moves by %j: %s", (change, stands) => {
    const bout = new Bout(WORLD);
    bout.setClock({ begun: ["a"] });
    const now = watch(bout, offered);
    bout.setClock(change);
    expect(now()).toEqual(stands ? offered : null);
  });

  it("stands out of combat until its rule is off, or it no longer applies", () => {
    const bout = new Bout(WORLD, {}, { clock: null });
    const now = watch(bout, offered);
    expect([now(), now(off)]).toEqual([offered, null]);
    bout.do(spoiler);
    expect(now()).toBeNull();
  });
});

it("keeps the CON reroll through others' turns, until the character changes", () => {
  const bout = new Bout(WORLD, { a: { rank: "pc", hp: -2, conditions: marked("dying") } });
  const now = watch(bout, offerOf(bout.do({ do: "startTurn", by: "a" }, { dyingSave: [5] }), "spendCon"));
  bout.setClock({ begun: ["a", "b"] });
  expect([now(), now({ dying: false })]).toEqual([{ do: "spendCon", by: "a", save: "action1" }, null]);
  bout.do({ do: "heal", targets: ["a"], amount: 1 });
  expect(now()).toBeNull();
});

it("keeps morale and surrender for those who are left, until the combat ends", () => {
  const orc = { side: "orcs", morale: 7, rank: "minor" } as const;
  const bout = new Bout(WORLD, { b: orc, c: orc, d: orc });
  const morale = watch(bout, offerOf(bout.do(slay("b")), "morale"));
  bout.setClock({ round: 3 });
  bout.do(slay("c"));
  expect([morale(), morale({ base: "d20" })]).toEqual([{ do: "morale", who: ["d"] }, null]);
  const surrender = watch(bout, offerOf(bout.do({ do: "morale", who: ["d"] }, { morale: [6, 6] }), "surrender"));
  expect([morale(), surrender()]).toEqual([null, { do: "surrender", who: ["d"] }]);
  bout.setClock(null);
  expect(surrender()).toBeNull();
});

it("keeps a further round while a clock runs that no new combat has", () => {
  const dying = { hp: -1, conditions: marked("dying") };
  const bout = new Bout(WORLD, { a: dying, b: dying });
  const now = watch(bout, offerOf(bout.do({ do: "endCombat", who: ["a", "b"] }), "round"));
  expect(now()).toEqual({ do: "round", who: ["a", "b"] });
  bout.setClock({ combat: "another", combatants: ["a"] });
  expect(now()).toEqual({ do: "round", who: ["b"] });
  bout.do({ do: "heal", targets: ["b"], amount: 1 });
  expect(now()).toBeNull();
});

describe("experience", () => {
  const pc = { rank: "pc", side: "friendly" } as const;
  const orc = { rank: "minor", side: "hostile", xpValue: 30 } as const;
  const ended = (bout: Bout, fallen = [{ id: "gone", side: "hostile", xpValue: 30 }]) =>
    offerOf(bout.do({ do: "endCombat", who: [...bout.situation.creatures.keys()], fallen }), "award");

  it("gives no share to one who has died since, and nothing for a kill undone", () => {
    const bout = new Bout(WORLD, { a: pc, b: { ...pc, hp: -1, conditions: marked("dying") }, c: orc });
    const kill = bout.do(slay("c"));
    const offered = ended(bout);
    const now = watch(bout, offered);
    expect(concernedBy(offered)).toEqual(["a", "b", "gone", "c"]);
    expect(now()).toMatchObject({ who: ["a", "b"], xp: 30 });
    bout.setClock(null);
    bout.do({ do: "round", who: ["b"] }, { dyingSave: [1] });
    expect(now()).toMatchObject({ who: ["a"], xp: 60 });
    bout.undo(kill);
    expect(now()).toMatchObject({ who: ["a"], xp: 30 });
    bout.do(offered);
    expect([bout.get("a").xp, bout.get("b").xp]).toEqual([30, 0]);
  });

  it("gives a share to one whose death is undone, and lapses with the last foe", () => {
    const bout = new Bout(rulesOf("glory"), { a: pc, b: pc, c: orc });
    const [death, kill] = [bout.do(slay("b")), bout.do(slay("c"))];
    const now = watch(bout, ended(bout, []));
    bout.undo(death);
    expect(now()).toMatchObject({ who: ["a", "b"], xp: 15 });
    bout.undo(kill);
    expect(now()).toBeNull();
  });

  it("shares again an offer that names no foes", () => {
    const bout = new Bout(WORLD, { b: { conditions: marked("dead") } });
    expect(watch(bout, { do: "award", who: ["a", "b"], xp: 10 })()).toEqual({ do: "award", who: ["a"], xp: 20 });
  });

  it.each([
    ["friendly", "hostile"],
    ["friendly", "neutral"],
    ["party", "orcs"],
  ])("goes to the %s side when a rival character is on the %s one", (side, theirs) => {
    const rival = { ...pc, side: theirs, xpValue: 5, conditions: marked("fled") };
    const bout = new Bout(WORLD, { a: { ...pc, side }, b: rival, c: { ...orc, side: theirs } });
    bout.do(slay("c"));
    expect(ended(bout, [])).toMatchObject({ who: ["a"], xp: 35 });
  });
});
