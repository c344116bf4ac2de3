import { expect, it } from "vitest";
import { readMark } from "../../src/text/roll-mark.ts";

const named = (...names: string[]) => names.map((name) => ({ id: name, name }));
const read = (flavor: string, targets = ["Orc 1", "Orc 2", "Ogre"]) =>
  readMark(flavor, named("Sword", "Sword +1", "Silver dagger", "Long bow", "Short bow"), named(...targets));
const ALL = ["Orc 1", "Orc 2", "Ogre"];

it.each([
  ["attack", { mark: "attack", targets: ALL }],
  [" <b>#ATTACK!</b>&nbsp;", { mark: "attack", targets: ALL }],
  ["ａｔｔａｃｋ\u200b", { mark: "attack", targets: ALL }],
  ["attack the orc", { mark: "attack", targets: ["Orc 1", "Orc 2"] }],
  ["attack on orc 2", { mark: "attack", targets: ["Orc 2"] }],
  ["attack the ogre with my dagger", { mark: "attack", targets: ["Ogre"], weapon: "Silver dagger" }],
  ["attack (sword)", { mark: "attack", targets: ALL, weapon: "Sword" }],
  ["damage with sword +1", { mark: "damage", targets: ALL, weapon: "Sword +1" }],
  ["damage with no weapon", { mark: "damage", targets: ALL, weapon: null }],
  ["Extra damage", { mark: "extra damage", targets: ALL }],
])("reads %j", (flavor, mark) => {
  expect(read(flavor)).toEqual(mark);
});

it.each([
  "atack",
  "to hit",
  "dmg",
  "fire damage",
  "damage to morale",
  "sneak attack",
  "attack the troll",
  "attack with",
  "attack with bow",
  "attack with axe",
  "attack and damage",
])("takes %j for a near miss", (flavor) => {
  expect(read(flavor)).toBe("nearMiss");
});

it("does not attack a creature that is named but not targeted", () => {
  expect(read("attack the orc", [])).toBe("nearMiss");
});

it.each(["", "initiative", "hit points", "Hit Dice", "damask"])("leaves %j alone", (flavor) => {
  expect(read(flavor)).toBeNull();
});
