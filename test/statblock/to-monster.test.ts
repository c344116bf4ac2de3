import * as v from "valibot";
import { expect, it } from "vitest";
import { ACTOR_SHEETS } from "../../src/rules/sheets/actors.ts";
import { readHitDice } from "../../src/rules/sheets/hit-dice.ts";
import { ITEM_SHEETS } from "../../src/rules/sheets/items.ts";
import { savesAs } from "../../src/statblock/save-as.ts";
import { toMonster } from "../../src/statblock/to-monster.ts";
import { read, sample, SAMPLES } from "./samples.ts";

const monster = (name: string) => toMonster(read(sample(name))[0]);

it("makes six orcs with a weapon each", () => {
  expect(monster("Orcs")).toMatchObject({
    name: "Orcs",
    count: 6,
    hp: [4, 4, 4, 4, 4, 4],
    system: {
      ac: 13,
      hitDice: "1",
      hp: { value: 4, max: 4 },
      rollsHp: false,
      speed: 40,
      morale: 8,
      source: sample("Orcs"),
      typed: { attackBonus: null, saves: { death: 12, spells: 16 } },
    },
    attacks: [{ system: { asListed: true, kind: "melee", damage: "1d6", bonus: null, blows: 1, routine: 1 } }],
  });
});

it.each([
  [
    "Mire Skulker",
    { hitDice: "4+2", rollsHp: true, hp: { max: 20 }, typed: { attackBonus: 4, saves: { breath: 13 } } },
  ],
  ["Cinder Crone", { hitDice: "3**", speed: 30, typed: { attackBonus: 2, xp: 65, saves: { wands: 13 } } }],
  ["Ditch Pilferers", { hitDice: "1d6 hp" }],
  ["Barrow Hound", { hitDice: "2d6+2" }],
  ["Bramble Warden", { defences: { harmedBy: "magic" } }],
  ["Fen Lurchers", { typed: { xp: 165 + 5 * 23 }, notes: "drag under\n\nhalf damage from fire" }],
  ["Gloamfang", { dexToAc: 2, size: "large", abilities: { str: 20 }, typed: { touchAc: 11, saves: { reflex: 6 } } }],
  ["Knucklebone", { hitDice: "1/2d12", undead: true, reach: 0 }],
  ["rafter imps", { movement: `3"/18" (flies)` }],
  ["Sand Eel", { speed: 30, legs: 0 }],
  ["Ember Knight", { defences: { reduction: 5, reductionBypass: "magic" } }],
  ["Fire Elemental", { defences: { reduction: 5, reductionBypass: "" } }],
])("fills in the sheet of %s", (name, system) => {
  expect(monster(name).system).toMatchObject(system);
});

it("rolls the hit points that are not printed", () => {
  expect(monster("Candle Thieves").hp).toEqual([null, null, null, null, null]);
});

it("gives each iterative attack its own bonus, and each alternative its own routine", () => {
  expect(monster("Iron Duelist").attacks.map(({ system }) => system)).toMatchObject([
    { bonus: 12, routine: 1, plus: 1, critical: "19-20/x2", kind: "melee" },
    { bonus: 7, routine: 1 },
    { bonus: 10, routine: 2, critical: "x3", kind: "missile" },
    { bonus: 5, routine: 2 },
  ]);
});

it("gives 1d6 to a weapon that is printed with no dice, and none to a gaze", () => {
  const [reading] = read("Watchman: HD 1; AC 7[12]; Atk weapon or gaze; Move 12; Save 17");
  expect(toMonster(reading).attacks.map(({ system }) => system.damage)).toEqual(["1d6", ""]);
});

it("keeps a rider as a note, and leaves no damage blank", () => {
  expect(monster("Gloamfang").attacks[0].system).toMatchObject({
    kind: "natural",
    description: "poison",
    reminder: "poison",
  });
  expect(monster("TUNNEL GLEANER").attacks[0].system).toMatchObject({ description: "or by weapon", reminder: "" });
  expect(monster("Gate Tortoise").attacks[1].system.damage).toBe("");
  expect(monster("Mud Golem").traits).toEqual(["construct"]);
});

it.each([
  ["NM", 14],
  ["0 Human", 14],
  ["F0", 14],
  ["Fighter: 6", 10],
  ["MU4", 13],
  ["C1", 11],
  ["D3", 8],
  ["E4", 10],
  ["3", undefined],
])("saves as %s against death at %s", (text, death) => {
  expect(savesAs(text).death).toBe(death);
});

it.each(SAMPLES.flatMap(({ text }) => read(text)))("gives $name data that the sheets keep whole", (reading) => {
  const { system, attacks } = toMonster(reading);
  expect(v.parse(ACTOR_SHEETS.monster, system)).toMatchObject(system);
  for (const attack of attacks) expect(v.parse(ITEM_SHEETS.weapon, attack.system)).toMatchObject(attack.system);
  expect(readHitDice(system.hitDice ?? "")?.dice ?? null).toBe(reading.hitDice);
});
