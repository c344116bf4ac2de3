import { expect, it } from "vitest";
import { MIGRATIONS } from "../../../src/foundry/migrations/steps.ts";
import {
  DEFENCE_LISTS,
  IMMUNITIES,
  readWords,
  wordInPlay,
  wordsInPlay,
} from "../../../src/rules/sheets/defence-words.ts";

it.each([
  ["paralysis", ["paralyzed"], []],
  ["Immune to Fire, cold-based attacks; and ELECTRICITY.", ["fire", "cold", "lightning"], []],
  ["sleep and charm spells", ["asleep", "charmed"], []],
  ["armLost,\u00a0lost attack\r\nvenom", ["armlost", "lostattack", "poison"], []],
  ["\ufeffｆｉｒｅ, co\u00adld, ghoul’s touch", ["fire", "cold", "ghouls"], []],
  ["fire, Bad Puns, non-magical fire", ["fire"], ["Bad Puns", "non-magical fire"]],
  ["fire and anything hot", [], ["fire and anything hot"]],
  [" , ", [], []],
])("reads %j", (text, known, unread) => {
  expect(readWords(text, IMMUNITIES)).toEqual({ known, unread });
});

it("gives each word that the rules know as itself", () => {
  for (const among of Object.values(DEFENCE_LISTS)) expect(readWords(among.join(), among).known).toEqual(among);
});

it("takes a mace for what gets past DR 5/bludgeoning, and leaves a GM's own word to meet its like", () => {
  expect(wordInPlay(" Bludgeoning ", DEFENCE_LISTS.reductionBypass)).toBe("blunt");
  expect(wordInPlay("bludgeoning and magic", DEFENCE_LISTS.reductionBypass)).toBe("bludgeoning and magic");
  expect(wordsInPlay("Psychic, frost", IMMUNITIES)).toEqual(["cold", "psychic"]);
});

it("migrates free text once, and keeps what it does not understand", () => {
  const rewrite = (defences: object) => MIGRATIONS.at(-1)?.Actor?.({ system: { defences } });
  expect(rewrite({ immunities: "Bad Puns; Paralysis", halves: "fire", reductionBypass: "Crushing" })).toEqual({
    "system.defences.immunities": "paralyzed, Bad Puns",
    "system.defences.reductionBypass": "blunt",
  });
  expect(rewrite({ immunities: "paralyzed, Bad Puns", reductionBypass: "blunt" })).toBeNull();
  expect(rewrite({ reductionBypass: "bludgeoning and magic" })).toBeNull();
});
