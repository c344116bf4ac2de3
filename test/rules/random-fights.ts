import fc from "fast-check";
import { has } from "../../src/engine/conditions.ts";
import type { Throw, Thrown } from "../../src/engine/dice.ts";
import { situationAfter } from "../../src/engine/outcome.ts";
import { type Answered, RecordedDice } from "../../src/engine/recorded-dice.ts";
import { OPEN_FIELD, type Situation } from "../../src/engine/situation.ts";
import { SeededDice } from "../../src/forecast/seeded-dice.ts";
import { resolve } from "../../src/rules/game/resolve.ts";
import { usualAnswer } from "../../src/rules/game/rulebook.ts";
import { PRESETS } from "../../src/rules/game/settings.ts";
import { isWeapon } from "../../src/rules/mechanics/hands.ts";
import type { Creature } from "../../src/rules/model/creature.ts";
import type { Rules } from "../../src/rules/model/declared.ts";
import { HANDLINGS, type Intent } from "../../src/rules/model/intent.ts";
import { GRIPS } from "../../src/rules/model/item.ts";
import { RANKS, TRAITS } from "../../src/rules/model/profile.ts";
import { GRAPPLE_CHECKS, MANEUVERS } from "../../src/rules/packets/maneuvers/maneuvers.ts";
import { TURNING_MODES } from "../../src/rules/packets/turn-undead/turn-undead.ts";
import { at, Bout, effect, gear, power, rulesOf, wall, weapon } from "./bout.ts";
import { gifted, gifts, powerIntent, trapIntent } from "./powers.ts";

const STEPS = 40;
const often = fc.constantFrom(true, true, false);
const seldom = fc.constantFrom(false, false, true);
const between = (min: number, max: number) => fc.integer({ min, max });

const switches = Object.entries(PRESETS.glory).flatMap(([name, value]) => (typeof value === "boolean" ? [name] : []));

export const ruleMixes = fc
  .record({
    ...Object.fromEntries(switches.map((name) => [name, often])),
    base: fc.constantFrom("classic", "d20"),
    criticals: fc.constantFrom("graded", "graded", "extraRolls", "standard"),
    fixedDamage: fc.constantFrom("off", "off", "npcs", "everyone"),
    freeAttacks: fc.constantFrom("automatic", "offered"),
    spellsResolve: fc.constantFrom("endOfRound", "nextTurn"),
    ammunition: seldom,
  })
  .map((mix) => rulesOf("combined", mix));

const items = fc
  .record({
    kind: fc.constantFrom("melee", "melee", "melee", "natural", "thrown", "missile"),
    damage: fc.constantFrom("1d4", "1d8+1", "2d8", "1d6+1d6[fire]"),
    grip: fc.constantFrom(...GRIPS),
    traits: fc.subarray(["trip", "attached", "reach", "noClose"] as const),
    plus: between(-1, 2),
    hardness: between(0, 5),
    threat: between(18, 20),
    quantity: between(1, 3),
    effect: fc.constantFrom(null, null, null, effect({ condition: "paralyzed", rounds: "1d2", save: "paralysis" })),
  })
  .map((made) => [
    weapon(made),
    gear(),
    power("spell", { damage: "2d6", save: "spells", onSave: "half", condition: "asleep", rounds: "2" }),
    power("potion", { healing: "3d6" }),
  ]);

export const creatures = fc
  .record({
    rank: fc.constantFrom(...RANKS),
    side: fc.constantFrom("party", "foes"),
    hp: between(4, 50),
    ac: between(8, 16),
    attackBonus: between(0, 6),
    str: between(-1, 3),
    conDice: between(0, 3),
    size: fc.constantFrom("small", "medium", "medium", "large", "huge"),
    humanoid: often,
    undead: seldom,
    hitDice: between(1, 4),
    turningLevel: between(1, 6),
    engagementLimit: between(1, 2),
    morale: between(6, 12),
    traits: fc.subarray([...TRAITS], { maxLength: 2 }),
    at: fc.tuple(between(0, 2), between(0, 1)).map(([x, y]) => at(x, y)),
    items,
    gift: gifts,
  })
  .map(({ gift, ...made }) => gifted({ ...made, maxHp: made.hp }, gift));

export const fights = fc.noBias(
  fc.record({
    rules: ruleMixes,
    creatures: fc.record({ a: creatures, b: creatures, c: creatures, d: creatures }),
    map: fc.constantFrom("open", "open", "walled", "none"),
    seed: fc.integer(),
  }),
);
export type RandomFight = typeof fights extends fc.Arbitrary<infer Value> ? Value : never;

function randomIntent({ creatures }: Situation, chance: SeededDice): Intent {
  const pick = <Choice>(choices: readonly Choice[]) => chance.pick(choices) as Choice;
  const who = [...creatures.keys()];
  const actor = pick([...creatures.values()]);
  const by = actor.id;
  const target = pick(who.filter((id) => id !== by));
  const partner = actor.conditions.find(({ name }) => name === "grappling")?.other;
  const held = actor.items.filter(isWeapon).find(({ state }) => state === "held")?.id ?? null;
  const to = actor.at && at(pick([0, 1, 2]), pick([0, 1]));
  const times = (count: number, intent: Intent) => Array<Intent>(count).fill(intent);
  return pick<Intent>([
    ...times(14, { do: "attack", by, target, weapon: held }),
    ...times(7, { do: "maneuver", by, target, weapon: pick([held, null]), maneuver: pick(MANEUVERS) }),
    { do: "maneuver", by, target, weapon: null, maneuver: "cling" },
    ...times(partner ? 9 : 0, {
      do: "maneuver",
      by,
      target: partner ?? by,
      weapon: null,
      maneuver: pick(GRAPPLE_CHECKS),
    }),
    ...times(4, { do: "move", by, to }),
    ...times(6, { do: "round", who }),
    ...times(actor.memory.conOffer ? 15 : 0, { do: "spendCon", by }),
    ...times(3, { do: "turnUndead", by, mode: pick(TURNING_MODES) }),
    { do: "beginSpell", by, item: "spell", targets: [target] },
    ...times(4, powerIntent(actor, target, pick)),
    trapIntent([by, target], pick),
    ...times(has(actor, "seized") || has(actor, "entangled") ? 4 : 0, { do: "breakFree", by }),
    { do: "potion", by, item: "potion", target },
    { do: "snatch", by, target, item: "gear", skill: 50 },
    ...times(held ? 0 : 6, { do: "handle", by, item: "weapon", how: "pickUp" }),
    { do: "handle", by, item: "weapon", how: pick(HANDLINGS.slice(0, 4)) },
    { do: "damage", targets: [target], amount: pick([1, 5, 12]) },
    { do: "heal", targets: [target], amount: pick([1, 5, 12]) },
    { do: "firstAid", by, target },
    { do: pick(["stand", "letGo"] as const), by },
    { do: "initiative", who, again: true },
  ]);
}

/** Dice often show their highest or their lowest faces, or the rarer results would never be reached. */
function loaded(request: Throw, chance: SeededDice) {
  const lean = chance.pick(["high", "high", "low", "fair", "fair", "fair", "fair"]);
  if (lean === "high" && request.purpose.endsWith("toHit")) return request.dice;
  const isLow = lean === "low" || (lean === "high" && request.purpose.endsWith("duration"));
  return isLow ? request.dice.map(() => 1) : (chance.roll(request) ?? []);
}

/** Resolves as the referee does: again from the start, each time with the die or the answer that was wanting. */
function adjudicate(world: Rules, before: Situation, intent: Intent, chance: SeededDice) {
  const throws: Thrown[] = [];
  const answers: Answered[] = [];
  for (;;) {
    const dice = new RecordedDice(throws, answers);
    const resolution = resolve(world, before, intent, dice);
    if (resolution.status !== "waiting") return { resolution, dice, throws, answers };
    const { need } = resolution;
    if ("question" in need) {
      const wantsCreatures = Array.isArray(usualAnswer(need.question));
      const answer = need.found ?? (wantsCreatures ? ["a", "c"] : chance.pick([true, true, true, false]) === true);
      answers.push({ question: need.question, answer });
    } else throws.push({ ...need.throw, faces: loaded(need.throw, chance) });
  }
}

function freeze<Value>(value: Value): Value {
  if (typeof value !== "object" || !value || Object.isFrozen(value)) return value;
  for (const part of value instanceof Map ? value.values() : Object.values(value)) freeze(part);
  return Object.freeze(value);
}

/** Each action of a fight, with the situation before and after it. Everything that the engine is given is frozen. */
export function* actionsOf({ rules: world, creatures, map, seed }: RandomFight) {
  const placed = Object.entries<Partial<Creature>>(creatures).map(([id, made]) => [
    id,
    map === "none" ? { ...made, at: null } : made,
  ]);
  const field = { ...OPEN_FIELD, walls: map === "walled" ? [wall(-0.5), wall(2.5)] : [] };
  let { situation } = new Bout(world, Object.fromEntries(placed), { field });
  const chance = new SeededDice(seed);
  for (let step = 0; step < STEPS && [...situation.creatures.values()].some((each) => !has(each, "dead")); step++) {
    // Not the names that a `Bout` or a replay uses: one that plays on from here would give a new condition the id of an old one.
    const before = freeze({ ...situation, actionId: `random${step}` });
    const intent = freeze(randomIntent(before, chance));
    const played = adjudicate(freeze(world), before, intent, chance);
    const { resolution } = played;
    const after = resolution.status === "resolved" ? situationAfter(before, resolution) : before;
    yield {
      ...played,
      world,
      before,
      intent,
      after,
      events: resolution.status === "resolved" ? resolution.events : [],
    };
    const { clock } = after;
    situation = intent.do === "round" && clock ? { ...after, clock: { ...clock, round: clock.round + 1 } } : after;
  }
}
export type Action = ReturnType<typeof actionsOf> extends Generator<infer Value> ? Value : never;
