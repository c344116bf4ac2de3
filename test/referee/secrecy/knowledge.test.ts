import { describe, expect, it } from "vitest";
import { knowledgeOf, numberedAlias } from "../../../src/referee/knowledge.ts";
import { ANN, GM, identity, UNSEEN } from "./table.ts";

const OPEN_TABLE = { ...ANN, seesAllNumbers: true };

describe("what is known of a creature", () => {
  it("is everything for the GM", () => {
    expect(knowledgeOf(GM, identity("Vampire", { alias: "Pale man", isTokenHidden: true }))).toEqual({
      presence: true,
      turn: true,
      name: "Vampire",
      isAlias: false,
      img: "Vampire.svg",
      numbers: true,
    });
  });

  it("is nothing if it is hidden, even where monsters' numbers are shown", () => {
    expect(knowledgeOf(OPEN_TABLE, identity("Vampire", { alias: "Pale man", isTokenHidden: true }))).toEqual({
      presence: false,
      turn: false,
      name: UNSEEN,
      isAlias: true,
      img: "",
      numbers: false,
    });
  });

  it("has its alias in place of a secret name", () => {
    expect(knowledgeOf(ANN, identity("Vampire", { alias: "Pale man" }))).toMatchObject({
      name: "Pale man",
      isAlias: true,
    });
  });

  it("has the numbers of the party, and of others only where the world shows them", () => {
    expect(knowledgeOf(ANN, identity("Bandit chief")).numbers).toBe(false);
    expect(knowledgeOf(OPEN_TABLE, identity("Bandit chief")).numbers).toBe(true);
    expect(knowledgeOf(ANN, identity("Torchbearer", { isFriendlyCharacter: true })).numbers).toBe(true);
  });

  it("lacks only its turn if its token is in sight and its row is hidden", () => {
    expect(knowledgeOf(ANN, identity("Orc", { isRowHidden: true }))).toMatchObject({
      presence: true,
      turn: false,
      name: "Orc",
    });
  });

  it("follows its row if it has no token", () => {
    expect(knowledgeOf(ANN, identity("Orc", { isTokenHidden: null, isRowHidden: true })).presence).toBe(false);
    expect(knowledgeOf(ANN, identity("Orc", { isTokenHidden: null })).presence).toBe(true);
  });

  it("keeps no secret of a player's own creature", () => {
    const thief = identity("Thief", { isPlayers: true, isTokenHidden: true, alias: "Shadow" });
    expect(knowledgeOf(ANN, thief)).toEqual(knowledgeOf(GM, thief));
  });
});

describe("an alias that several share", () => {
  const aliases = (...names: string[]) => names.map((_, place) => numberedAlias("Brute", names, place));

  it("keeps the numbers that end their names", () => {
    expect(aliases("Orc 3", "Orc (1)", "Orc 12")).toEqual(["Brute 3", "Brute 1", "Brute 12"]);
  });

  it("is numbered afresh if those are missing or repeated", () => {
    expect(aliases("Orc", "Orc", "Orc 1")).toEqual(["Brute 1", "Brute 2", "Brute 3"]);
    expect(aliases("Orc 2", "Ogre 2")).toEqual(["Brute 1", "Brute 2"]);
  });

  it("has no number for one alone, or for one out of sight", () => {
    expect(aliases("Orc 3")).toEqual(["Brute"]);
    expect(numberedAlias("Brute", ["Orc 1", "Orc 2"], -1)).toBe("Brute");
  });
});
