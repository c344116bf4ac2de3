import { describe, expect, it, onTestFinished, vi } from "vitest";
import { shownOf, type Telling, watches } from "../../../src/referee/shown.ts";
import { RULEBOOK } from "../../../src/rules/game/rulebook.ts";
import type { Intent } from "../../../src/rules/model/intent.ts";
import { Bout, rulesOf } from "../../rules/bout.ts";
import { ANN, CAST, CY, GM, identity, played, told, whisper } from "./table.ts";

const OPEN_TABLE = { ...ANN, seesAllNumbers: true };
const [PARTY, FOES] = [
  { side: "party", hp: 20, maxHp: 30 },
  { side: "foes", hp: 20, maxHp: 30, ac: 13 },
];
const bout = () => new Bout(rulesOf("d20house", { staggeringBlows: false }), { a: PARTY, b: FOES, c: PARTY, d: FOES });
const hit = (by: string, target: string) =>
  played(bout(), { do: "attack", by, target, weapon: "weapon" }, { toHit: [15], damage: [2] });
const withOgre = (card: Telling, more: Parameters<typeof identity>[1]): Telling => ({
  ...card,
  cast: { ...CAST, b: identity("Ogre", more) },
});

describe("a monster's numbers", () => {
  const trip = (by: string, target: string) =>
    played(bout(), { do: "maneuver", by, target, weapon: null, maneuver: "trip" }, { "free.toHit": [2], toHit: [13] });
  const rollOf = (card: Telling) => shownOf(card, CY).events.find(({ type }) => type === "maneuverRolled");

  it("are left out of a hit on it, unless the world shows them", () => {
    const card = hit("a", "b");
    expect(shownOf(card, ANN).events).toMatchObject([{ defence: [], verdict: "hit" }, {}, { amount: 2, hp: null }]);
    expect(shownOf(card, OPEN_TABLE).events).toEqual(card.events);
  });

  it("are left out of a trip's DC, and of its own CMB", () => {
    expect(rollOf(trip("a", "b"))).toMatchObject({ defence: [], total: 13 });
    expect(rollOf(trip("b", "a"))).toMatchObject({ modifiers: [], total: null, defence: [{ value: 10 }] });
  });

  it("are left out of its save", () => {
    const card = played(bout(), { do: "save", by: "b", save: "will", dc: 12 }, { save: [14] });
    expect(shownOf(card, ANN).events).toMatchObject([{ face: 14, total: null, target: null, success: true }]);
  });

  it("keep an action that is as secret as they are from the players", () => {
    const rule = { ...RULEBOOK.intentRules.heal, secret: "numbers" } as const;
    const declared = vi.spyOn(RULEBOOK.intentRules, "heal", "get").mockReturnValue(rule);
    onTestFinished(() => {
      declared.mockRestore();
    });
    const correction = (target: string) => played(bout(), { do: "heal", targets: [target], amount: 4 });
    expect(whisper(correction("b"))).toEqual(["gm"]);
    expect(told(correction("b"), OPEN_TABLE)).toEqual(["healed b"]);
    expect(whisper(correction("a"))).toEqual([]);
  });
});

it("morale is for the GM alone", () => {
  const card: Telling = { state: "queued", intent: { do: "morale", who: ["b"] }, events: [], cast: CAST };
  expect(whisper(card)).toEqual(["gm"]);
  expect(shownOf(card, OPEN_TABLE).isTitled).toBe(false);
});

describe("a hidden creature", () => {
  const hidden = (card: Telling) => withOgre(card, { isTokenHidden: true });

  it("strikes in the open", () => {
    const card = hidden(hit("b", "a"));
    expect(told(card, CY)).toEqual(["attackRolled b", "damageRolled b", "damaged a"]);
    expect(whisper(card)).toEqual([]);
  });

  it("is neither named nor seen to be hurt by a blow", () => {
    const card = hidden(hit("a", "b"));
    expect(shownOf(card, ANN).at).toEqual([]);
    expect(told(card, ANN)).toEqual(["attackRolled a", "damageRolled a"]);
  });

  it.each<Intent>([
    { do: "damage", targets: ["b"], amount: 3 },
    { do: "rest", by: "b" },
    { do: "startTurn", by: "b" },
  ])("has a card of its own for $do that no player gets", (intent) => {
    expect(whisper(hidden(played(bout(), intent, { rest: [1] })))).toEqual(["gm"]);
    expect(whisper(hidden({ state: "queued", intent, events: [], cast: CAST }))).toEqual(["gm"]);
  });

  it("is not given away by a block, or by a question to another", () => {
    const intent = { do: "attack", by: "d", target: "b", weapon: null } as const;
    const card = hidden({ state: "blocked", intent, events: [], cast: CAST });
    const block = { reason: "outOfReach", on: "d", other: "b" } as const;
    const need = { question: { ask: "stepAside", by: "d", other: "b" } } as const;
    expect(shownOf({ ...card, block, need }, ANN)).toMatchObject({ block: null, need: null });
    expect(shownOf({ ...card, block, need }, GM)).toMatchObject({ block, need });
  });

  it("does not take its side's surprise roll with it", () => {
    const card = hidden(played(bout(), { do: "surprise", mode: "roll", who: [] }, { surprise: [5, 1] }));
    expect(told(card, GM)).toEqual(["rolled a", "rolled b", "conditionBegan b", "conditionBegan d"]);
    expect(told(card, ANN)).toEqual(["rolled a", "rolled d", "conditionBegan d"]);
    expect(shownOf(card, ANN).events[1]).toMatchObject({ members: ["d"], total: 1 });
  });
});

describe("a creature in sight whose row is hidden", () => {
  const unlisted = (card: Telling) => withOgre(card, { isRowHidden: true });

  it("is seen to be hit", () => {
    expect(told(unlisted(hit("a", "b")), ANN)).toEqual(["attackRolled a", "damageRolled a", "damaged b"]);
  });

  it("keeps its initiative to itself", () => {
    const apart = new Bout(rulesOf("d20house", { sideInitiative: false }));
    const card = played(apart, { do: "initiative", who: ["a", "b"] }, { initiative: [5, 3] });
    expect(told(unlisted(card), ANN)).toEqual(["initiativeRolled a"]);
    const dice = (purpose: string) => ({ purpose, by: "b", dice: [6] });
    expect(["initiative", "damage"].map((purpose) => watches(unlisted(card), ANN, dice(purpose)))).toEqual([
      false,
      true,
    ]);
    expect(watches(withOgre(card, { isTokenHidden: true }), ANN, dice("damage"))).toBe(false);
  });
});
