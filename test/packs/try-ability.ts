/** Sets off one ability through `resolve`, and throws unless each thing that it says can be seen to happen. */
import * as v from "valibot";
import { expect } from "vitest";
import { usesLeft } from "../../src/rules/abilities/cost.ts";
import { standingOf } from "../../src/rules/abilities/standing.ts";
import { isKindling } from "../../src/rules/light/kindling.ts";
import { lightsOf } from "../../src/rules/light/lights.ts";
import { costOf, effectsOf, KINDS, takesOf } from "../../src/rules/model/ability.ts";
import { levelOf } from "../../src/rules/model/creature.ts";
import { SIZES } from "../../src/rules/model/stature.ts";
import { abilitiesOf } from "../../src/rules/sheets/abilities-of.ts";
import { ACTOR_SHEETS } from "../../src/rules/sheets/actors.ts";
import { at, gear, varied } from "../rules/bout.ts";
import { claw, creatureFrom, dummy, FAILS, rolled, SAVES, sheetOf, toughened, Trial } from "./trial.ts";
import { expectEffects, expectSave } from "./try-effects.ts";
import { expectGrants, expectRegeneration } from "./try-grants.ts";

const VETERAN = {
  type: "character",
  system: v.parse(ACTOR_SHEETS.character, { level: 14, hp: { value: 41, max: 60 } }),
};
const IDLE = { trigger: "use", effects: [] };
const SURE_TO_HURT = claw({ plus: 5, damage: "20+1d6[fire]+1d6[cold]+1d6[lightning]" });
const spaces = (feet) => Math.floor(feet / 5);
const stateOf = ({ hp, conditions }) => JSON.stringify([hp, conditions.map(({ name, label }) => [name, label])]);

/** Its owner with the item ready, and no other ability that could cloud the outcome. With no `nth`, none at all. */
function userOf(owner, item, nth) {
  const state = item.type === "weapon" ? "held" : "worn";
  const ready = "state" in item.system ? { ...item, system: { ...item.system, state } } : item;
  const others = (owner.items ?? []).map(sheetOf).filter(({ id }) => id !== item.id);
  const whole = creatureFrom("user", { ...owner, items: [ready, ...others] });
  const items = whole.items.map((each) => ({
    ...each,
    // What a spell goes on doing needs it to have been cast.
    ...(each.type === "spell" && { prepared: each.quantity + 1 }),
    abilities: each.abilities.map((ability, index) => (each.id === item.id && index === nth ? ability : IDLE)),
  }));
  return varied({ items, ...standingOf(items) }, whole);
}

/** As it is written, with its owner's numbers put in. */
function withNumbers(written, { profile, hp }) {
  const level = Math.min(levelOf(profile), written.maxLevel ?? Infinity);
  const effects = written.effects.filter(({ fromLevel = 0 }) => fromLevel <= level);
  const text = JSON.stringify({ ...written, effects });
  return JSON.parse(text.replace(/\(@level\)|@level/g, level).replace(/@hp/g, hp));
}

function kindOf(affects, isOfIt = true) {
  if (KINDS.includes(affects)) return { traits: isOfIt ? [affects] : [] };
  if (affects === "regenerating") return { regeneration: isOfIt ? { amount: 1 } : null };
  if (affects === "humanoid") return { humanoid: isOfIt };
  return { undead: (affects === "undead" || affects === "enchanted") === isOfIt };
}

/** One whom it affects, with whatever it would cure or dispel. */
function suiting(ability) {
  const { affects, maxSize, alone, maxHitDice = Infinity, effects } = ability;
  const ailments = effects.flatMap(({ type, conditions = [], nature }) => [
    ...conditions.map((name) => ({ name })),
    ...(type === "cure" && nature ? [{ name: "custom", label: nature, nature }] : []),
    ...(type === "dispel" ? [{ name: "custom", label: "spell", casterLevel: 1 }] : []),
  ]);
  const levels = effectsOf(ability, "drain").reduce((sum, drain) => sum + drain.levels, 1);
  return {
    ...(affects && kindOf(affects)),
    ...(maxSize && { size: maxSize }),
    hitDice: Math.min(levels, alone?.maxHitDice ?? maxHitDice),
    conditions: ailments.map((ailment, index) => ({ id: `ailment${index}`, ...ailment })),
  };
}

/** Each way in which somebody could be beyond it. */
function unsuited({ affects = "anyone", maxSize, alone, maxHitDice, nature, magic }) {
  const most = alone?.maxHitDice ?? maxHitDice;
  const larger = maxSize && SIZES[SIZES.indexOf(maxSize) + 1];
  return [
    affects !== "anyone" && kindOf(affects, false),
    larger && { size: larger },
    most !== undefined && { hitDice: most + 1 },
    nature && { immunities: [nature] },
    magic && { immunities: ["magic"] },
  ].filter(Boolean);
}

/** One ability of one item, and the means of setting it off. */
class Attempt {
  constructor(owner, item, nth) {
    const written = abilitiesOf(item)[nth];
    if (!written) throw new Error(`It has no ability at ${nth}.`);
    this.isOnSelf = takesOf(written) === "self";
    const needsStamina = this.isOnSelf || written.trigger === "struck";
    [this.user, this.idle] = [nth, null].map((kept) => {
      const user = userOf(owner, item, kept);
      return needsStamina ? toughened(user) : user;
    });
    this.ability = withNumbers(written, this.user);
    this.item = this.user.items.find(({ id }) => id === item.id);
    this.nth = nth;
  }

  /** Whom it is tried on. For what its user does to itself, these are changes to the user. */
  victim(more = {}, id = "victim") {
    const { trigger, sides, touch } = this.ability;
    const traits = { ...suiting(this.ability), ...more };
    if (this.isOnSelf) return { id: "user", changes: { ...traits, hitDice: this.user.profile.hitDice, ...more } };
    const isFarOff = trigger === "hit" && this.item.traits.includes("noClose");
    const side = sides === "friends" && !touch ? "user" : "foes";
    return dummy(id, { side, at: at(isFarOff ? 2 : 1), items: [SURE_TO_HURT], ...traits });
  }

  #table(user, victims) {
    if (this.isOnSelf) return new Trial([varied(victims[0].changes, user), dummy("victim", { items: [SURE_TO_HURT] })]);
    const isAura = this.ability.trigger === "turnStart";
    return new Trial([isAura ? varied({ engaging: victims.map(({ id }) => id) }, user) : user, ...victims]);
  }

  /** Lands the blows that it asks for, on an AC that the roll beats by just the margin. */
  #hit(table, faces, how) {
    const { when = {} } = this.ability;
    const { natural = when.natural ?? 10, margin = when.natural ? 0 : (when.margin ?? 0) } = how;
    const { blows = when.blows ?? 1, charge = when.charging ?? false } = how;
    const attack = { do: "attack", by: "user", target: "victim", weapon: this.item.id, charge };
    const shown = { ...faces, toHit: natural };
    const [{ total }] = table.do(attack, shown).told("attackRolled");
    let now = table.with(varied({ ac: total - margin, touchAc: total - margin }, table.get("victim")));
    for (let blow = 0; blow < blows; blow++) now = now.do(attack, shown);
    return now;
  }

  #setOff(table, victims, faces, how) {
    const { trigger, effects } = this.ability;
    if (trigger === "hit") return this.#hit(table, faces, how);
    if (trigger === "turnStart") return table.do({ do: "startTurn", by: "user" }, faces);
    if (trigger === "struck")
      return table.do({ do: "attack", by: "victim", target: "user", weapon: "claw" }, { ...faces, toHit: 20 });
    const means = { by: "user", item: this.item.id, ability: this.nth };
    // What it cures in itself might otherwise stop it from acting.
    if (this.isOnSelf && effects.some(({ type }) => type === "cure")) means.override = true;
    if (this.item.type === "potion" && !this.ability.area && victims.length === 1)
      return table.try({ do: "potion", ...means, target: victims[0].id, override: true }, faces);
    const aim = how.aim ? { targets: [], aim: how.aim } : { targets: victims.map(({ id }) => id) };
    return table.try({ do: "use", ...means, ...aim }, { toHit: 20, ...faces });
  }

  /** `before` is how things would stand without the ability: after the bare blow, if a blow sets it off. */
  play(victims, faces = FAILS, how = {}) {
    const table = this.#table(how.user ?? this.user, victims);
    const isUsed = this.ability.trigger === "use";
    const before = isUsed ? table : this.#setOff(this.#table(this.idle, victims), victims, faces, how);
    return { before, after: this.#setOff(table, victims, faces, how) };
  }

  /** Which of them it does anything to, whether or not they save. */
  touched(victims, faces = {}, how = {}) {
    const plays = [FAILS, SAVES].map((save) => this.play(victims, { ...save, ...faces }, how));
    const isChanged = (id) => plays.some(({ before, after }) => stateOf(before.get(id)) !== stateOf(after.get(id)));
    return victims.map(({ id }) => id).filter(isChanged);
  }
}

function tryEffects(attempt) {
  const { ability } = attempt;
  const { effects, save, alone } = ability;
  const limits = effects.flatMap(({ maxHitDice }) => (maxHitDice === undefined ? [] : [maxHitDice, maxHitDice + 1]));
  const isForTheDead = effectsOf(ability, "raise").some(({ nature }) => !nature);
  const cases = [
    ...(isForTheDead ? [] : [{}]),
    ...[...new Set(limits)]
      .filter((hitDice) => hitDice <= (alone?.maxHitDice ?? ability.maxHitDice ?? Infinity))
      .map((hitDice) => ({ hitDice })),
    ...effectsOf(ability, "raise").map(({ nature }) => ({
      hp: 0,
      conditions: [{ id: "death", name: "dead", cause: "effect", ...(nature && { nature }) }],
    })),
  ];
  const shown = cases.flatMap((more) =>
    (save ? [FAILS, SAVES] : [FAILS]).flatMap((faces) => {
      const victim = attempt.victim(more);
      const { before, after } = attempt.play([victim], faces);
      expect(after.blocked, "why it was refused").toBeUndefined();
      if (save) expectSave(after, victim.id, { ...save, modifier: (save.modifier ?? 0) + (alone?.saveModifier ?? 0) });
      return expectEffects(effects, before.get(victim.id), after, faces === SAVES);
    }),
  );
  expect(shown, "the effects that were seen").toEqual(expect.arrayContaining(effects));
  for (const { score, fatal, onSave } of effectsOf(ability, "abilityDamage")) {
    const frail = attempt.victim({ con: 1, scores: { [score]: 1 } });
    const { after } = attempt.play([frail], onSave === "only" ? SAVES : FAILS);
    expect(after.conditions(frail.id), `with no ${score} left`).toContain(
      fatal || score === "con" ? "dead" : "paralyzed",
    );
  }
}

function tryCost(attempt) {
  const { item, ability, user } = attempt;
  const cost = costOf(ability);
  const victims = [attempt.victim()];
  const spent = attempt.play(victims).after.get("user");
  expect(usesLeft(spent.items.find(({ id }) => id === item.id)), "the uses left").toBe(usesLeft(item) - cost);
  if (!cost || usesLeft(item) === Infinity || item.type === "potion") return;
  const empty = { ...item, [item.charges === undefined ? "quantity" : "charges"]: cost - 1 };
  const bare = varied({ items: user.items.map((each) => (each === item ? empty : each)) }, user);
  if (!attempt.isOnSelf) expect(attempt.touched(victims, {}, { user: bare }), "once it is spent").toEqual([]);
  if (item.perDay === undefined) return;
  const rested = new Trial([bare]).do({ do: "rest", by: "user" }).get("user");
  expect(rested.items.find(({ id }) => id === item.id).charges, "its charges after a rest").toBe(item.perDay);
}

function tryTrigger(attempt) {
  const { natural, margin, blows, charging, chance } = attempt.ability.when ?? {};
  const victims = [attempt.victim()];
  const worksOn = (how, faces) => attempt.touched(victims, faces, how).length > 0;
  if (natural > 2) expect(worksOn({ natural: natural - 1, margin: 0 }), "on too low a roll").toBe(false);
  if (margin) {
    const rolls = [margin - 1, margin].map((by) => worksOn({ natural: Math.min(10, (natural ?? 20) - 1), margin: by }));
    expect(rolls, "just under its margin, and at it").toEqual([false, true]);
  }
  if (blows > 1) expect(worksOn({ blows: blows - 1 }), "with a blow too few").toBe(false);
  if (charging) expect(worksOn({ charge: false }), "without a charge").toBe(false);
  if (chance < 100) {
    const rolls = [chance, chance + 1].map((face) => worksOn({}, { chance: face }));
    expect(rolls, "at its chance, and just over").toEqual([true, false]);
  }
  if (attempt.ability.touch && !attempt.isOnSelf && !victims[0].conditions.length)
    expect(worksOn({}, { toHit: 1 }), "when the touch misses").toBe(false);
}

function tryArea(attempt) {
  const { area, range = 0, sides } = attempt.ability;
  const origin = spaces(range);
  const edge = origin + Math.floor(area.size / 5 + (range ? 0 : 0.5));
  const how = area.shape === "circle" && !range ? { aim: { x: 0, y: 0 } } : { aim: { x: origin || 1, y: 0 } };
  const catches = (more) => attempt.touched([attempt.victim({ at: at(edge), ...more })], {}, how).length > 0;
  expect([catches({}), catches({ at: at(edge + 1) })], "at the area's edge, and beyond").toEqual([true, false]);
  expect([catches({ side: "user" }), catches({ side: "foes" })], "a friend, and a foe").toEqual([
    sides !== "foes",
    sides !== "friends",
  ]);
}

function tryRange(attempt) {
  const { range, area } = attempt.ability;
  const furthest = Math.max(1, spaces(range));
  const refusalAt = (x) =>
    attempt.play([attempt.victim({ at: at(x) })], FAILS, area && { aim: { x, y: 0 } }).after.blocked;
  expect([refusalAt(furthest), refusalAt(furthest + 1)], "at its range, and beyond").toEqual([undefined, "outOfRange"]);
}

function tryCrowd(attempt) {
  const { budget, effects } = attempt.ability;
  const takes = takesOf(attempt.ability);
  const most = budget ? rolled(budget.formula).total : takes === "one" ? 1 : takes === "spread" ? effects.length : 3;
  const size = budget || takes !== "many" ? most + 1 : most;
  const crowd = Array.from({ length: size }, (_, index) => attempt.victim({ hitDice: 1 }, `victim${index}`));
  expect(attempt.touched(crowd), "those of a crowd whom it takes").toHaveLength(most);
}

function tryTargets(attempt) {
  const { ability, item } = attempt;
  const { trigger, area, range, touch, budget } = ability;
  const magic = item.type === "spell" ? "spell" : ability.magic;
  for (const more of unsuited({ ...ability, magic }))
    expect(attempt.touched([attempt.victim(more)]), `one with ${JSON.stringify(more)}`).toEqual([]);
  if (attempt.isOnSelf || (item.type === "potion" && !area)) return;
  if (area) tryArea(attempt);
  if (range !== undefined && !touch && (range || !area)) tryRange(attempt);
  if (trigger === "use" || budget) tryCrowd(attempt);
}

function tryBane({ user, item, ability }, { plus }) {
  const blowOn = (isOfKind) =>
    new Trial([user, dummy("victim", { ...kindOf(ability.affects, isOfKind), harmedBy: "magic", leastPlus: plus })]).do(
      { do: "attack", by: "user", target: "victim", weapon: item.id, override: true },
      { toHit: 20 },
    );
  const [prey, other] = [true, false].map(blowOn);
  expect([prey, other].map((trial) => trial.told("damaged")[0].amount > 0)).toEqual([true, false]);
  const gain = prey.told("attackRolled")[0].total - other.told("attackRolled")[0].total;
  expect(gain, "its bonus against its prey").toBe(item.listedBonus === null ? plus - item.plus : 0);
}

function tryKindling({ user, item, nth, ability }) {
  const [{ radius, lasts, fuel }] = effectsOf(ability, "light");
  const items = [...user.items, ...(fuel ? [gear({ id: item.fuel, quantity: 1, state: "stowed" })] : [])];
  const use = { do: "use", by: "user", item: item.id, ability: nth, targets: [] };
  const lit = new Trial([varied({ items }, user)]).do(use);
  const secondsLeft = lasts ? rolled(lasts).total * 600 : null;
  expect(lightsOf(lit.get("user"), lit.time)).toMatchObject([{ radius, secondsLeft }]);
  expect(lightsOf(lit.do(use).get("user")), "once it is put out").toEqual([]);
}

function tryStanding(attempt) {
  const { grants, regeneration } = attempt.user.profile;
  for (const effect of attempt.ability.effects) {
    if (effect.type === "grant") expectGrants(effect.grants, { grants });
    else if (effect.type === "regenerate") expectRegeneration(effect, regeneration);
    else if (effect.type === "light") expect(lightsOf(attempt.user)).toMatchObject([{ radius: effect.radius }]);
    else tryBane(attempt, effect);
  }
}

/**
 * `item` and `owner` are documents of a compendium, or sheets. `nth` counts from 0, in the order of `abilitiesOf`.
 * With no owner, a character of level 14 has it.
 */
export function tryAbility(item, nth, owner = VETERAN) {
  const attempt = new Attempt(owner, sheetOf(item), nth);
  if (attempt.ability.trigger === "always") return tryStanding(attempt);
  if (isKindling(attempt.item, attempt.item.abilities[nth])) return tryKindling(attempt);
  tryEffects(attempt);
  tryCost(attempt);
  if (!attempt.ability.effects.length) return;
  // A raising shows only on the dead, whom the effects' own trial has supplied.
  if (attempt.ability.effects[0].type === "raise") return;
  tryTrigger(attempt);
  tryTargets(attempt);
}

/** Tries each of an item's abilities, and gives how many there were. */
export function tryAbilities(item, owner) {
  const { length } = abilitiesOf(sheetOf(item));
  for (let nth = 0; nth < length; nth++) tryAbility(item, nth, owner);
  return length;
}
