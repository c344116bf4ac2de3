import { expect, it } from "vitest";
import { Paste } from "../../../src/ui/windows/paste.ts";

const ORC = "Orc: AC 6, HD 1, hp 4, MV 120' (40'), #AT 1, D 1-6, Save F1, ML 8";
const WOLF = "Wolf: AC 7, HD 2+2, hp 11, MV 180' (60'), #AT 1 bite, D 1-6, Save F1, ML 8";

it("keeps each correction with its own creature when the text around it changes", () => {
  const paste = new Paste();
  paste.read(ORC);
  paste.correct(0, "format", "adnd");
  paste.correct(0, "size", "huge");
  paste.correct(0, "undead", true);
  paste.read(`${WOLF}\n\n${ORC}`);
  expect(paste.creatures.map(({ name, ac, nature }) => [name, ac, nature.size.value, nature.undead.value])).toEqual([
    ["Wolf", 12, "medium", false],
    ["Orc", 14, "huge", true],
  ]);
});

it("has no complaint about an empty box, and forgets the creatures when the text is no stat block", () => {
  const paste = new Paste();
  paste.read(" \n");
  expect(paste.problem).toBeNull();
  paste.read(ORC);
  paste.read("Dear diary");
  expect(paste).toMatchObject({ problem: "noStatBlock", creatures: [] });
});
