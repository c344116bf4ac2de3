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

const orc = named("monsters", "Orc");
const holding = (item) => ({ ...named("characters", "Fighter"), items: [item] });
const stateOf = ({ hp, conditions }) => ({ hp, conditions });

/** Someone on whom the weapon can show: undead, if that is what it needs. */
function victimOf({ system }, rules) {
  const undead = system.abilities.some(({ affects }) => affects === "undead");
  return creature("victim", orc, { hp: 50, maxHp: 100, undead }, rules);
}

describe.each(PRESET_NAMES)("under %s", (preset) => {
  const rules = { ...DEFAULT_RULES, ...PRESETS[preset] };

  test("every weapon, and every attack of every monster, harms its target or has a reminder", () => {
    for (const actor of [...pack("weapons").map(holding), ...pack("monsters")]) {
      const by = creatureFromExact(v.parse(ExactCreatureSchema, exactOf(creature("by", actor, {}, rules))));
      const means = actor.items.filter(({ type }) => type === "weapon" || type === "power");
      expect(means, actor.name).not.toEqual([]);
      for (const weapon of means.filter(({ type, system }) => type === "weapon" && !system.reminder)) {
        const label = `${actor.name}: ${weapon.name}`;
        const victim = victimOf(weapon, rules);
        const intent = { do: "attack", by: "by", weapon: weapon._id, target: "victim", range: 5 };
        const outcome = play([by, victim], intent, rules);
        expect(outcome.status, label).toBe("resolved");
        expect(stateOf(outcome.creatures.get("victim")), label).not.toEqual(stateOf(victim));
      }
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

test("there is an item for every trait, and ammunition for every weapon that needs it", () => {
  const values = (name, field) => new Set(pack(name).flatMap(({ system }) => system[field] || []));
  expect(values("traits", "trait")).toEqual(new Set(TRAITS));
  expect(values("gear", "ammunition")).toEqual(values("weapons", "ammunition").add("oil"));
  const arms = [...pack("weapons"), ...pack("attacks")];
  expect(WEAPON_TRAITS.filter((trait) => !arms.some(({ system }) => system.traits[trait]))).toEqual([]);
});

describe("the monsters between them", () => {
  const monsters = pack("monsters").map((actor) => creature(actor.name, actor));
  const attack = (suits) => (monster) => routinesOf(monster).flat().some(suits);

  test.each([
    ...TRAITS.filter((trait) => trait !== "backstab").map((trait) => [
      trait,
      ({ profile }) => profile.traits.includes(trait),
    ]),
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
    ...["charges", "tramples"].map((trait) => [trait, attack(({ traits }) => traits.includes(trait))]),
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
