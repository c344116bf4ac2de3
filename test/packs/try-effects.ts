/** Works out what an ability's effects should do to one creature, and holds the outcome to that. */
import { expect } from "vitest";
import { RULEBOOK } from "../../src/rules/game/rulebook.ts";
import { varied } from "../rules/bout.ts";
import { FAILS, rolled, SAVES } from "./trial.ts";
import { expectGrants } from "./try-grants.ts";

const SECONDS = { minute: 60, turn: 600, hour: 3600, day: 86_400 };

const amountOf = (formula, isHalved) => Math.floor(Math.max(1, rolled(formula).total) / (isHalved ? 2 : 1));
const isDead = ({ conditions }) => conditions.some(({ name }) => name === "dead");

function timingOf(lasts, now) {
  if (!lasts) return {};
  const unit = SECONDS[rolled(lasts).note.replace(/s$/, "")];
  return unit ? { deadline: now + amountOf(lasts) * unit } : { turnsLeft: amountOf(lasts) };
}

export function expectSave(trial, id, { save, modifier = 0 }) {
  const [thrown] = trial.told("saveRolled").filter(({ on, reason }) => on === id && reason === "effect");
  expect(thrown?.save, "the save").toBe(save);
  expect(thrown.modifiers.find(({ source }) => source === "effect")?.value ?? 0, "its modifier").toBe(modifier);
}

/** The moment before a condition runs out, and the intent that ends it. */
function lastMoment(trial, by, { deadline, turnsLeft }) {
  if (deadline !== undefined) return [trial.when({ time: deadline }), { do: "startTurn", by }];
  let now = trial;
  for (let round = 1; round < turnsLeft; round++) now = now.inRound(round).do({ do: "endTurn", by });
  return [now.inRound(turnsLeft), { do: "endTurn", by }];
}

function expectToRunOut(trial, id, condition, later = { effects: [] }) {
  const [last, intent] = lastMoment(trial, id, condition);
  const stands = (now) => now.get(id).conditions.some((each) => each.id === condition.id);
  expect(stands(last), `${condition.name} until its time is up`).toBe(true);
  const shown = (later.save ? [FAILS, SAVES] : [FAILS]).flatMap((faces) => {
    const after = last.do(intent, faces);
    expect(stands(after), `${condition.name} once its time is up`).toBe(false);
    if (later.save) expectSave(after, id, later.save);
    return expectEffects(later.effects, last.get(id), after, faces === SAVES);
  });
  expect(shown, "what follows later").toEqual(expect.arrayContaining(later.effects));
}

function expectCondition(effect, condition, outcome, id) {
  const { lasts, grants, amount, each, later } = effect;
  const { turnsLeft, deadline } = condition;
  expect({ turnsLeft, deadline }, `how long it is ${condition.name}`).toEqual(timingOf(lasts, outcome.time));
  if (amount) expect(condition.amount).toBe(amountOf(amount));
  if (RULEBOOK.conditionRules[condition.name].keptBy) expect(condition.other, "who keeps it up").toBe("user");
  if (grants) expectGrants(grants, { conditions: [condition] });
  const bearer = varied({ conditions: [condition], reflexes: [], regeneration: null }, outcome.get(id));
  const alone = outcome.with(bearer);
  if (each) {
    const { hp } = alone.do({ do: "startTurn", by: id }).get(id);
    expect(bearer.hp - hp, "what it loses each turn").toBe(amountOf(each.formula));
  }
  if (lasts) expectToRunOut(alone, id, condition, later);
}

function befalls({ onSave = "none", maxHitDice = Infinity }, { profile }, hasSaved) {
  return profile.hitDice <= maxHitDice && (hasSaved ? onSave !== "none" : onSave !== "only");
}

/** Those that reach it: none while it is dead, but a raising. */
function reaching(effects, before, hasSaved) {
  let dead = isDead(before);
  return effects.filter((effect) => {
    if (!befalls(effect, before, hasSaved) || dead !== (effect.type === "raise")) return false;
    dead = effect.condition === "dead";
    return true;
  });
}

/** Gives the effects that were seen to happen. */
export function expectEffects(effects, before, outcome, hasSaved) {
  const after = outcome.get(before.id);
  const due = reaching(effects, before, hasSaved);
  const dies = due.some(({ condition }) => condition === "dead");
  expect(isDead(after), "whether it is dead").toBe(dies || (isDead(before) && !due.length));
  const gained = after.conditions.filter(({ id }) => !before.conditions.some((old) => old.id === id));
  const claim = (wanted) => {
    const index = gained.findIndex((each) => Object.entries(wanted).every(([key, value]) => each[key] === value));
    expect(index, `a new condition ${JSON.stringify(wanted)}`).not.toBe(-1);
    return gained.splice(index, 1)[0];
  };
  let { hp } = before;
  // Death wipes out the conditions that came before it.
  const shown = due.filter(({ type, condition }) => !dies || type === "damage" || condition === "dead");
  for (const effect of shown) {
    const { type, formula, condition: name, label, conditions = [], nature } = effect;
    const isHalved = hasSaved && effect.onSave === "half";
    if (type === "damage") hp -= amountOf(formula, isHalved);
    else if (type === "healing") hp = Math.min(before.maxHp, hp + amountOf(formula, isHalved));
    else if (type === "raise") hp = 1;
    else if (name === "dead") claim({ name });
    else if (type === "condition") expectCondition(effect, claim({ name, label }), outcome, before.id);
    else if (type === "light")
      expectCondition(effect, claim({ name: "shining", amount: effect.radius }), outcome, before.id);
    else if (type === "abilityDamage") {
      const amount = amountOf(formula, isHalved);
      if (amount) expectCondition(effect, claim({ name: "weakened", score: effect.score, amount }), outcome, before.id);
    } else if (type === "drain") {
      for (let level = 0; level < effect.levels; level++) hp = Math.max(1, hp - claim({ name: "drained" }).amount);
      expect(after.maxHp, "its maximum once drained").toBeLessThan(before.maxHp);
    } else {
      const ends = (each) =>
        type === "dispel" ? each.casterLevel : conditions.includes(each.name) || (nature && each.nature === nature);
      const ailments = before.conditions.filter(ends);
      if (!isDead(before)) expect(ailments, `something for the ${type} to end`).not.toEqual([]);
      for (const { id } of ailments) expect(after.conditions.map((each) => each.id)).not.toContain(id);
    }
    if (type === "damage" && effect.damageType)
      expect(outcome.told("damageRolled").map(({ damageType }) => damageType)).toContain(effect.damageType);
  }
  expect(gained, "conditions that nothing should have caused").toEqual([]);
  if (!dies) expect(after.hp, "hit points").toBe(hp);
  return shown;
}
