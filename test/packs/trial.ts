/** The bare table on which abilities are tried: no house rules, and dice whose faces are known. */
import * as v from "valibot";
import { readFormula } from "../../src/engine/formula.ts";
import { OPEN_FIELD } from "../../src/engine/situation.ts";
import { resolve } from "../../src/rules/game/resolve.ts";
import { usualAnswer } from "../../src/rules/game/rulebook.ts";
import { IntentSchema } from "../../src/rules/game/schemas.ts";
import { DEFAULT_RULES, SWITCH_NAMES } from "../../src/rules/game/settings.ts";
import { creatureOf } from "../../src/rules/sheets/creature-of.ts";
import { at, varied, weapon } from "../rules/bout.ts";

const packets = SWITCH_NAMES.filter((name) => typeof DEFAULT_RULES[name] === "boolean");
const BARE_RULES = {
  ...DEFAULT_RULES,
  ...Object.fromEntries(packets.map((name) => [name, false])),
  base: "classic",
  criticals: "graded",
};

const STURDY = { hp: 5000, maxHp: 10_000, con: 99, scores: { str: 99, dex: 99, int: 99, wis: 99, cha: 99 } };

/** Somebody whom nothing kills by the way, with room to be healed. */
export const dummy = (id, more = {}) => varied({ ...STURDY, id, side: id, at: at(1), ...more });
export const toughened = (creature, more = {}) => varied({ ...STURDY, ...more }, creature);

/** A claw that always does 20. */
export const claw = (more = {}) => weapon({ id: "claw", kind: "natural", damage: "20", listedBonus: 0, ...more });

export const sheetOf = ({ _id, id = _id ?? "item", type, system }) => ({ id, type, system });

/** The engine's view of an actor in a compendium. */
export const creatureFrom = (id, actor, more = {}, rules = BARE_RULES) =>
  varied({ side: id, at: at(0), ...more }, creatureOf(rules, id, actor, actor.items.map(sheetOf)));

const usualFace = (sides) => Math.ceil(sides / 2);

/** What a formula comes to with these dice, and the words after it. */
export function rolled(text) {
  const reading = readFormula(text);
  if (!reading.ok || reading.formula.foreign) throw new Error(`Only Foundry could roll "${text}".`);
  const { terms, note } = reading.formula;
  return { total: terms.reduce((sum, { count, sides }) => sum + count * (sides ? usualFace(sides) : 1), 0), note };
}

export const FAILS = { save: 1 };
export const SAVES = { save: 20 };

/** Creatures, and what has just happened to them. Each `do` gives a new trial, and leaves this one as it was. */
export class Trial {
  constructor(creatures, { events = [], blocked, actions = 0, time = 0, clock = null } = {}) {
    this.creatures = new Map(creatures.map((creature) => [creature.id, creature]));
    Object.assign(this, { events, blocked, actions, time, clock });
  }

  get(id) {
    return this.creatures.get(id);
  }

  conditions(id) {
    return this.get(id).conditions.map(({ name }) => name);
  }

  told(type) {
    return this.events.filter((event) => event.type === type);
  }

  with(...creatures) {
    return new Trial([...this.creatures.values(), ...creatures], this);
  }

  /** The same creatures at another `time`, or under another `clock`. */
  when(moment) {
    return new Trial([...this.creatures.values()], { ...this, ...moment });
  }

  inRound(round) {
    return this.when({ clock: { combat: "combat", round, combatants: [...this.creatures.keys()], begun: [] } });
  }

  /** `faces` says what the dice of each purpose show. Attacks roll 19, saves 1, and any other die half its sides. */
  try(intent, faces = {}) {
    const shown = { toHit: 19, chance: 1, ...FAILS, ...faces };
    const dice = {
      roll: ({ purpose, dice }) => dice.map((sides) => shown[purpose] ?? usualFace(sides)),
      decide: (question) => (question.ask === "caught" ? true : usualAnswer(question)),
    };
    const { creatures, time, clock } = this;
    const actions = this.actions + 1;
    const situation = { actionId: `action${actions}`, creatures, field: OPEN_FIELD, clock, time };
    const outcome = resolve(BARE_RULES, situation, v.parse(IntentSchema, intent), dice);
    if (outcome.status === "waiting") throw new Error(`It waits for ${JSON.stringify(outcome.need)}.`);
    const { events = [], creatures: touched = new Map(), block } = outcome;
    return new Trial([...creatures.values(), ...touched.values()], {
      ...this,
      events,
      actions,
      blocked: block?.reason,
    });
  }

  /** As `try`, but a refusal is a failure. */
  do(intent, faces) {
    const next = this.try(intent, faces);
    if (next.blocked) throw new Error(`${intent.do} was refused: ${next.blocked}.`);
    return next;
  }
}
