import { expect, it } from "vitest";
import { Paste } from "../../../src/ui/windows/paste.ts";

const ORC = "Orc: AC 6, HD 1, hp 4, MV 120' (40'), #AT 1, D 1-6, Save F1, ML 8";
const WOLF = "Wolf: AC 7, HD 2+2, hp 11, MV 180' (60'), #AT 1 bite, D 1-6, Save F1, ML 8";

it("keeps each correction with its own creature when the text around it changes", () => {
  const paste = new Paste();
  paste.read(ORC);
  paste.drafts[0].correct("format", "adnd");
  paste.drafts[0].correct("size", "huge");
  paste.drafts[0].correct("undead", "true");
  paste.read(`${WOLF}\n\n${ORC}`);
  expect(paste.creatures.map(({ name, ac, nature }) => [name, ac, nature.size.value, nature.undead.value])).toEqual([
    ["Wolf", 12, "medium", false],
    ["Orc", 14, "huge", true],
  ]);
});

it("keeps corrections while a block is retyped or renamed, unless that value is printed anew", () => {
  const paste = new Paste();
  paste.read(ORC);
  for (const [field, typed] of Object.entries({ hp: "7", morale: "11", "attack-0-name": "axe" }))
    paste.drafts[0].correct(field, typed);
  paste.read("Orc: A");
  paste.read(ORC.replace("Orc", "Porc"));
  expect(paste.creatures).toMatchObject([{ name: "Porc", hp: [7], morale: 11, attacks: [{ name: "axe" }] }]);
  paste.read(ORC.replace("Orc", "Porc").replace("hp 4", "hp 2").replace("#AT 1", "#AT 1 club"));
  expect(paste.creatures).toMatchObject([{ hp: [2], morale: 11, attacks: [{ name: "club" }] }]);
});

it("tells apart two creatures of one name when the first is deleted", () => {
  const paste = new Paste();
  const second = ORC.replace("AC 6", "AC 4");
  paste.read(`${ORC}\n${second}`);
  paste.drafts[0].correct("xp", "99");
  paste.read(second);
  expect(paste.creatures).toMatchObject([{ xp: null }]);
});

it("has no complaint about an empty box, and forgets the creatures when the text is no stat block", () => {
  const paste = new Paste();
  paste.read(" \n");
  expect(paste.refusal).toBeNull();
  paste.read(ORC);
  paste.read("Dear diary");
  expect(paste).toMatchObject({ refusal: { problem: "noStatBlock" }, creatures: [] });
});
