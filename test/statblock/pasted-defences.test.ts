/** What a pasted monster's defences do in play. */
import * as v from "valibot";
import { expect, it } from "vitest";
import { ACTOR_SHEETS } from "../../src/rules/sheets/actors.ts";
import { ITEM_SHEETS } from "../../src/rules/sheets/items.ts";
import { toMonster } from "../../src/statblock/to-monster.ts";
import { claw, creatureFrom, dummy, toughened, Trial } from "../packs/trial.ts";
import { at } from "../rules/bout.ts";
import { read } from "./samples.ts";

const item = (type, system, id) => ({ id, type, system: v.parse(ITEM_SHEETS[type], system) });

function pasted(text, id = "monster", more = {}) {
  const { system, attacks, traits } = toMonster(read(text)[0]);
  const items = [
    ...attacks.map((attack, nth) => item("weapon", attack.system, `attack${nth}`)),
    ...traits.map((trait) => item("trait", { trait }, trait)),
  ];
  return creatureFrom(id, { type: "monster", system: v.parse(ACTOR_SHEETS.monster, system), items }, more);
}

const old = (name, special, attack = "touch (1d6)") =>
  `${name}: HD 4; AC 5[14]; Atk ${attack}; Move 12; Save 13; AL C; Special: ${special}.`;
const d20 = (special, attack = "claw +4 melee (1d4)") =>
  `Rattler: CR 1; Medium undead; HD 2d12; hp 13; Spd 30 ft.; AC 13; Atk ${attack}; SQ ${special}; SV Fort +0, Ref +1, Will +3.`;

/** What the monster loses to a blow of 20. */
function taken(text, weapon) {
  const monster = toughened(pasted(text));
  const trial = new Trial([monster, dummy("hero", { items: [claw(weapon)] })]);
  return monster.hp - trial.do({ do: "attack", by: "hero", target: "monster", weapon: "claw" }).get("monster").hp;
}

function struckBy(text, victim) {
  const trial = new Trial([pasted(text), victim]);
  return trial.do({ do: "attack", by: "monster", target: victim.id, weapon: "attack0" }).get(victim.id);
}

it("a mace gets past DR 5/bludgeoning, and a sword does not", () => {
  expect(["blunt", "cutting"].map((damageType) => taken(d20("DR 5/bludgeoning"), { damageType }))).toEqual([20, 15]);
});

it("a wraith that only silver or magic harms takes nothing from steel", () => {
  const wraith = old("Wraith", "only harmed by silver or magic");
  expect([{}, { traits: ["silver"] }].map((weapon) => taken(wraith, weapon))).toEqual([0, 20]);
});

it("+3 or better is not any magic weapon", () => {
  const golem = old("Idol", "+3 or better weapon to hit");
  expect([2, 3].map((plus) => taken(golem, { plus }) > 0)).toEqual([false, true]);
});

it("burning oil does not hurt a wight that only silver or magic harms, nor anything immune to fire", () => {
  const oil = {
    damage: "",
    abilities: [{ trigger: "hit", effects: [{ type: "damage", formula: "6", damageType: "fire" }] }],
  };
  const blocks = [old("Wight", "hit only by silver or magic weapons"), d20("immunity to fire"), d20("scent")];
  expect(blocks.map((text) => taken(text, oil))).toEqual([0, 0, 6]);
});

it.each([
  ["paralysis", "claw (1d3 + paralysis (save, 2d4 turns))", "paralyzed"],
  ["poison", "bite (1d3 + poison (save or die))", "dead"],
])("one that is immune to %s is spared it", (word, attack, condition) => {
  const suffers = (special) =>
    struckBy(
      old("Lurker", "none", attack),
      toughened(pasted(old("Elf", special), "victim", { at: at(1) })),
    ).conditions.map(({ name }) => name);
  expect([suffers(`immune to ${word}`), suffers("none")]).toEqual([[], [condition]]);
});

it("1d6 Str takes strength, and no hit points", () => {
  const victim = dummy("victim");
  expect(struckBy(d20("scent", "incorporeal touch +3 melee (1d6 Str)"), victim)).toMatchObject({
    hp: victim.hp,
    conditions: [{ name: "weakened", score: "str", amount: 3 }],
  });
});

it("keeps turn resistance, and the feats that are traits", () => {
  const { profile } = pasted(`${d20("+2 turn resistance")}\nFeats: Dodge, Improved GrappleB, Improved Trip.`);
  expect(profile).toMatchObject({ turnResistance: 2, traits: ["improvedGrapple", "improvedTrip"] });
});
