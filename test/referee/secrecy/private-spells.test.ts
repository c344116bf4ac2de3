import { describe, expect, it } from "vitest";
import { shownOf, type Telling, watches } from "../../../src/referee/shown.ts";
import { at, Bout, power, rulesOf } from "../../rules/bout.ts";
import { ANN, CAST, CY, GM, played, told, whisper } from "./table.ts";

const CASTER = { hp: 30, maxHp: 30, items: [power("spell", { damage: "1d6" })] };
const DAZED = [{ id: "surprise", name: "surprised", lapses: { combat: "combat", round: 1 } }] as const;

/** Each caster begins a spell, and the round ends. The orc's surprise ends with it. */
function roundOf(targets: Record<string, string>): Telling {
  const bout = new Bout(rulesOf("glory", { staggeringBlows: false }), {
    a: CASTER,
    b: { ...CASTER, at: at(5) },
    c: { ...CASTER, at: at(10) },
    d: { at: at(15), conditions: [...DAZED] },
  });
  for (const by of Object.keys(targets)) bout.do({ do: "beginSpell", by, item: "spell", targets: [] });
  const answers = Object.values(targets).map((target) => [target]);
  return played(bout, { do: "endRound" }, { damage: answers.map(() => 3) }, answers);
}

const spell = (by: string, on: string) => [`spellResolved ${by}`, `damageRolled ${by}`, `damaged ${on}`];
const asking = (by: string, more: Partial<Telling> = {}): Telling => ({
  state: "asking",
  intent: { do: "endRound" },
  events: [],
  need: { question: { ask: "targets", by, item: "spell" } },
  cast: CAST,
  ...more,
});

describe("a spell that was begun in private", () => {
  const privateTo = { a: ["ann", "gm"] };

  it("is told only to its readers, and the rest of the round to everyone", () => {
    const card = { ...roundOf({ a: "b", c: "b" }), privateTo };
    expect(told(card, ANN)).toEqual([...spell("a", "b"), ...spell("c", "b"), "conditionEnded d"]);
    expect(told(card, CY)).toEqual([...spell("c", "b"), "conditionEnded d"]);
    expect(shownOf(card, GM).events).toEqual(card.events);
    expect(whisper(card)).toEqual([]);
  });

  it("does not take the round's end with it when it is the last", () => {
    expect(told({ ...roundOf({ a: "b" }), privateTo }, CY)).toEqual(["conditionEnded d"]);
  });

  it("is told to its readers on a card that they may not otherwise read", () => {
    expect(told({ ...roundOf({ a: "b", c: "b" }), privateTo, readers: ["gm"] }, ANN)).toEqual(spell("a", "b"));
  });

  it("makes a card that holds nothing else a whisper", () => {
    const { events, ...round } = roundOf({ a: "b" });
    const card = { ...round, events: events.slice(0, -1), privateTo };
    expect(whisper(card)).toEqual(["gm", "ann"]);
    expect(whisper({ ...card, intent: { do: "startTurn", by: "a" } })).toEqual(["gm", "ann"]);
  });

  it("asks for its targets before its readers alone, and its caster's owner", () => {
    expect(whisper(asking("a", { privateTo }))).toEqual(["gm", "ann"]);
    expect(whisper(asking("a", { privateTo: { a: ["gm"] } }))).toEqual(["gm", "ann"]);
    expect(shownOf(asking("a", { privateTo }), CY).need).toBeNull();
    expect(whisper(asking("c", { privateTo }))).toEqual([]);
  });

  it("does not show others that it waits for a target's save", () => {
    const events = roundOf({ a: "b" }).events.slice(0, 2);
    const need = { throw: { purpose: "save", by: "b", dice: [20] } };
    expect(whisper(asking("a", { events, need, privateTo }))).toEqual(["gm", "ann"]);
    const card = asking("a", { events, privateTo });
    expect([GM, ANN, CY].map((reader) => watches(card, reader, need.throw))).toEqual([true, true, false]);
  });
});

describe("a monster's spell", () => {
  it("asks for its targets before the GM alone", () => {
    expect(whisper(asking("b"))).toEqual(["gm"]);
    expect(whisper(asking("b", { intent: { do: "startTurn", by: "b" } }))).toEqual(["gm"]);
  });

  it("is only felt by its victim if it was begun in private", () => {
    const card = { ...roundOf({ b: "a" }), privateTo: { b: ["gm"] } };
    expect(told(card, ANN)).toEqual(["damaged a", "conditionEnded d"]);
    expect(told(card, CY)).toEqual(["conditionEnded d"]);
  });
});
