import type { Encounter } from "../../src/forecast/fights/encounter.ts";
import { Simulation } from "../../src/forecast/fights/simulation.ts";
import { DEFAULT_RULES, SWITCH_NAMES } from "../../src/rules/game/settings.ts";
import { creatureOf } from "../../src/rules/sheets/creature-of.ts";
import { able, varied, weapon } from "../rules/bout.ts";

/** The classic game with no house rule. */
export const PLAIN_RULES = {
  ...DEFAULT_RULES,
  ...Object.fromEntries(SWITCH_NAMES.filter((name) => DEFAULT_RULES[name] === true).map((name) => [name, false])),
};

export const plainFight = (party, foes, more: Partial<Encounter> = {}): Encounter => ({
  rules: PLAIN_RULES,
  morale: false,
  party,
  foes,
  ...more,
});

/** Unhurt, and proof against criticals. */
export const fighter = (hp: number, items, more = {}) =>
  varied({ hp, maxHp: hp, items, traits: ["immuneToCriticals"], ...more });

/** It always wins the initiative. */
export const QUICK = { initiativeBonus: 10 };

export const blade = (damage: string, more = {}) => weapon({ id: "blade", damage, damageType: "blunt", ...more });

const kept =
  (type) =>
  (id: string, ability: object, more = {}) => ({
    type,
    id,
    quantity: 1,
    prepared: 1,
    abilities: [able(ability)],
    ...more,
  });
export const [spell, potion, power] = ["spell", "potion", "power"].map(kept);

export const hurts = (formula: string, more = {}) => ({ type: "damage", formula, ...more });
export const heals = (formula: string) => ({ type: "healing", formula });
export const gives = (condition: string, more = {}) => ({ type: "condition", condition, ...more });

/** A compendium's actor, with each item under its name. */
export function creatureFrom(actor, rules = DEFAULT_RULES) {
  const items = actor.items.map(({ name, type, system }) => ({ id: name, type, system }));
  return creatureOf(rules, actor.name, actor, items);
}

export const forecastFor = (encounter: Encounter, fights: number) =>
  new Simulation(encounter, 1).play(fights).forecast();

/** What one creature does in one fight, but for the upkeep of its turns. */
export function deedsOf(encounter: Encounter, id = "party0", fight = 0) {
  return new Simulation(encounter, 1)
    .replay(fight)
    .steps.filter(({ intent }) => "by" in intent && intent.by === id && !intent.do.endsWith("Turn"))
    .map(({ intent, round, aftermath }) => ({ ...intent, round, aftermath }));
}
