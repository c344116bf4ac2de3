import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { OPEN_FIELD } from "../../src/engine/situation.ts";
import { routinesOf, usualWeapons } from "../../src/rules/actions/routines.ts";
import { resolve } from "../../src/rules/game/resolve.ts";
import { usualAnswer } from "../../src/rules/game/rulebook.ts";
import { IntentSchema } from "../../src/rules/game/schemas.ts";
import { DEFAULT_RULES, PRESETS } from "../../src/rules/game/settings.ts";
import { PRESET_NAMES } from "../../src/rules/model/declarations.ts";
import { WEAPON_TRAITS } from "../../src/rules/model/item.ts";
import { TRAITS } from "../../src/rules/model/profile.ts";
import { creatureOf } from "../../src/rules/sheets/creature-of.ts";
import { creatureFromExact, ExactCreatureSchema, exactOf } from "../../src/scenario/exact.ts";
import { varied } from "../rules/bout.ts";
import { named, pack } from "./shipped.ts";

function creature(id, actor, more = {}, rules = DEFAULT_RULES) {
  const items = actor.items.map(({ _id, type, system }) => ({ id: _id, type, system }));
  return varied(more, creatureOf(rules, id, actor, items));
}

/** Attacks roll a natural 19, and every other die shows 1, so saves fail. */
const DICE = {
  roll: ({ purpose, dice }) => (purpose === "toHit" ? (dice.length > 1 ? [2, 9] : [19]) : dice.map(() => 1)),
  decide: usualAnswer,
};

function play(creatures, intent, rules = DEFAULT_RULES) {
  const byId = new Map(creatures.map((each) => [each.id, each]));
  const situation = { actionId: "test", creatures: byId, field: OPEN_FIELD, clock: null };
  return resolve(rules, situation, v.parse(IntentSchema, intent), DICE);
}

const HURTS = ["armLost", "legLost", "paralyzed", "poisoned", "blinded", "drained", "panicked"];
const orc = named("monsters", "Orc");
const holding = (item) => ({ ...named("characters", "Fighter"), items: [item] });
const stateOf = ({ hp, conditions }) => ({ hp, conditions });

/** Someone on whom the effect can show: hurt, afflicted, and undead if that is what it needs. */
function victimOf({ affects, ends }, rules) {
  const conditions = ends ? HURTS.map((name) => ({ id: name, name })) : [];
  return creature("victim", orc, { hp: 50, maxHp: 100, undead: affects === "undead", conditions }, rules);
}

describe.each(PRESET_NAMES)("under %s", (preset) => {
  const rules = { ...DEFAULT_RULES, ...PRESETS[preset] };

  function expectToTell(label, by, item, intent) {
    const victim = victimOf(item.system.effect, rules);
    const outcome = play([by, victim], { by: by.id, ...intent }, rules);
    expect(outcome, label).toMatchObject({ status: "resolved" });
    const before = item.system.targets === "self" ? by : victim;
    expect(stateOf(outcome.creatures.get(before.id)), label).not.toEqual(stateOf(before));
  }

  test("every weapon, and every attack of every monster, harms its target", () => {
    for (const actor of [...pack("weapons").map(holding), ...pack("monsters")]) {
      const by = creatureFromExact(v.parse(ExactCreatureSchema, exactOf(creature("by", actor, {}, rules))));
      const weapons = actor.items.filter(({ type }) => type === "weapon");
      expect(weapons, actor.name).not.toEqual([]);
      for (const weapon of weapons) {
        const intent = { do: "attack", weapon: weapon._id, target: "victim", range: 10 };
        expectToTell(`${actor.name}: ${weapon.name}`, by, weapon, intent);
      }
    }
  });

  test("every spell and potion does something", () => {
    for (const item of [...pack("spells"), ...pack("gear").filter(({ type }) => type === "potion")]) {
      const intent =
        item.type === "spell" ? { do: "beginSpell", targets: ["victim"] } : { do: "potion", target: "victim" };
      expectToTell(item.name, creature("by", holding(item), {}, rules), item, { ...intent, item: item._id });
    }
  });

  test("each ready character has a weapon in hand, and can walk", () => {
    for (const actor of pack("characters")) {
      const character = creature("by", actor, {}, rules);
      expect(usualWeapons(character), actor.name).toHaveLength(1);
      expect(character.profile.speed, actor.name).toBeGreaterThanOrEqual(20);
    }
  });
});

test("regeneration ends lost limbs and paralysis, and nothing else", () => {
  const spell = named("spells", "Regeneration");
  const cast = { do: "beginSpell", by: "by", item: spell._id, targets: ["victim"] };
  const { creatures } = play([creature("by", holding(spell)), victimOf(spell.system.effect)], cast);
  expect(creatures.get("victim").conditions.map(({ name }) => name)).toEqual(HURTS.slice(3));
});

test("there is an item for every trait, and ammunition for every weapon that needs it", () => {
  const values = (name, field) => new Set(pack(name).flatMap(({ system }) => system[field] || []));
  expect(values("traits", "trait")).toEqual(new Set(TRAITS));
  expect(values("gear", "ammunition")).toEqual(values("weapons", "ammunition"));
  expect(WEAPON_TRAITS.filter((trait) => !pack("weapons").some(({ system }) => system.traits[trait]))).toEqual([]);
});

describe("the monsters between them", () => {
  const monsters = pack("monsters").map((actor) => creature(actor.name, actor));
  const attack = (suits) => (monster) => routinesOf(monster).flat().some(suits);

  test.each([
    ...TRAITS.map((trait) => [trait, ({ profile }) => profile.traits.includes(trait)]),
    ["an engagement limit of three", ({ profile }) => profile.engagementLimit === 3],
    ["many legs", ({ profile }) => profile.legs > 4],
    ["turn resistance", ({ profile }) => profile.turnResistance > 0],
    ["harm by silver only", ({ profile }) => profile.harmedBy === "silver"],
    ["harm by magic only", ({ profile }) => profile.harmedBy === "magic"],
    ["halving", ({ profile }) => profile.halves.length > 0],
    ["damage reduction", ({ profile }) => profile.reduction > 0],
    ["a choice of routines", (monster) => routinesOf(monster).length > 1],
    ["a tripping attack", attack(({ traits }) => traits.includes("trip"))],
    ["an attack with no damage", attack(({ damage }) => damage === "")],
    ...["poisoned", "paralyzed", "drained"].map((name) => [
      name,
      attack(({ ability }) => ability?.effects.some(({ condition }) => condition === name)),
    ]),
  ])("use %s", (_rule, uses) => {
    expect(monsters.some(uses)).toBe(true);
  });

  test("have undead of every Hit Die from a half to 9", () => {
    const hitDice = monsters.filter(({ profile }) => profile.undead).map((monster) => monster.profile.hitDice);
    expect(new Set(hitDice)).toEqual(new Set([0.5, 1, 2, 3, 4, 5, 6, 7, 8, 9]));
  });

  test("have a rider who is mounted, and rides better than he wrestles", () => {
    const knight = named("monsters", "Mounted knight");
    const conditions = knight.effects.map(({ flags }) => JSON.parse(flags["what-price-glory"].condition));
    const wolf = creature("wolf", named("monsters", "Wolf"));
    const trip = { do: "maneuver", maneuver: "trip", by: "wolf", weapon: wolf.items[0].id, target: "knight" };
    const { events } = play([wolf, creature("knight", knight, { conditions })], trip);
    expect(JSON.stringify(events)).toContain('"source":"ride"');
    expect(events).toContainEqual(expect.objectContaining({ type: "conditionEnded", condition: conditions[0] }));
  });
});
