import { describe, expect, it } from "vitest";
import { shownOf, type Telling } from "../../../src/referee/shown.ts";
import { readersOf } from "../../../src/referee/whisper.ts";
import type { Intent } from "../../../src/rules/model/intent.ts";
import { Bout, rulesOf } from "../../rules/bout.ts";
import { ANN, CAST, CY, GM, played, told, whisper } from "./table.ts";

const bout = () => new Bout(rulesOf("d20house"), { a: { hp: 30, maxHp: 30 }, b: { hp: 30, maxHp: 30 } });
const maneuver = (by: string, target: string, name: "trip" | "overrun" | "bullRush"): Intent => ({
  do: "maneuver",
  by,
  target,
  weapon: null,
  maneuver: name,
});

it.each([
  ["public", { whisper: [], blind: false }, "all"],
  ["private", { whisper: ["gm"], blind: false }, ["ann", "gm"]],
  ["blind", { whisper: ["gm"], blind: true }, ["gm"]],
  ["blind, and whispered to its author too", { whisper: ["gm", "ann"], blind: true }, ["gm"]],
  ["blind, with no GM in the world", { whisper: [], blind: true }, []],
  ["to oneself", { whisper: ["ann"], blind: false }, ["ann"]],
])("a roll that is %s has its readers", (_, audience, readers) => {
  expect(readersOf(audience, "ann")).toEqual(readers);
});

describe("a player's damage", () => {
  const slaying = played(bout(), { do: "damage", targets: ["b"], amount: 50 });

  it("goes to everyone if it is public, or is on a card of release 1", () => {
    expect(whisper({ ...slaying, readers: "all" })).toEqual([]);
    expect(whisper(slaying)).toEqual([]);
  });

  it("is whole for the GM even when it is rolled to oneself", () => {
    const card = { ...slaying, readers: ["ann"] };
    expect(whisper(card)).toEqual(["gm", "ann"]);
    expect(shownOf(card, GM)).toMatchObject({ isWhole: true, at: ["b"], events: slaying.events });
    expect(told(card, ANN)).toContain("damaged b");
    expect(shownOf(card, CY)).toMatchObject({ isWhole: false, isTitled: false, at: [], events: [] });
  });

  it("is kept from its author if it is blind", () => {
    expect(whisper({ ...slaying, readers: ["gm"] })).toEqual(["gm"]);
  });
});

it("a player is offered the follow-up to their own private bull rush", () => {
  const rush = played(bout(), maneuver("a", "b", "bullRush"), { "free.toHit": [2], toHit: [19] });
  expect(told({ ...rush, readers: ["ann", "gm"] }, ANN)).toContain("offered a");
  expect(told({ ...rush, readers: ["gm"] }, ANN)).toEqual(["pushed b", "offered a"]);
  expect(whisper({ ...rush, readers: ["ann", "gm"] })).toEqual(["gm", "ann"]);
});

describe("the GM's private roll", () => {
  const asking = (need: Telling["need"]): Telling => ({
    state: "asking",
    intent: maneuver("b", "a", "overrun"),
    events: [],
    need,
    cast: CAST,
    readers: ["gm"],
  });
  const trip = { ...played(bout(), maneuver("b", "a", "trip"), { "free.toHit": [2], toHit: [13] }), readers: ["gm"] };

  it("puts its question to the owner of whoever is asked, and to no other player", () => {
    const card = asking({ question: { ask: "stepAside", by: "a", other: "b" } });
    expect(whisper(card)).toEqual(["gm", "ann"]);
    expect(shownOf(card, ANN)).toMatchObject({ isWhole: false, need: card.need });
    expect(shownOf(card, CY).need).toBeNull();
  });

  it("asks a player for their own dice", () => {
    expect(whisper(asking({ throw: { purpose: "save", by: "c", dice: [20] } }))).toEqual(["gm", "cy"]);
  });

  it("keeps a question that is for the GM", () => {
    expect(whisper(asking({ question: { ask: "undead", by: "c" } }))).toEqual(["gm"]);
  });

  it("tells a player that their creature is knocked prone, with none of the dice", () => {
    expect(whisper(trip)).toEqual(["gm", "ann"]);
    expect(shownOf(trip, ANN).events).toMatchObject([
      { type: "conditionBegan", on: "a", condition: { name: "prone" } },
    ]);
  });

  it("tells nothing that the GM has yet to apply", () => {
    expect(whisper({ ...trip, state: "proposed" })).toEqual(["gm"]);
  });
});
