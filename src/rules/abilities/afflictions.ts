/** The effects that put a condition on, or take one off. */
import { dequal } from "dequal";
import { formulaOf, rollAmount } from "../../engine/amounts.ts";
import {
  amend,
  begin,
  type ConditionDetails,
  end,
  has,
  isConditionName,
  ruleOf,
  shed,
} from "../../engine/conditions.ts";
import type { Duration } from "../../engine/durations.ts";
import { sideOf } from "../mechanics/condition-effects.ts";
import { die } from "../mechanics/death.ts";
import { drainLevel, settleDrain } from "../mechanics/drain.ts";
import { isImmune } from "../mechanics/grants.ts";
import { rollCheck } from "../mechanics/roll-check.ts";
import { rollDuration } from "../mechanics/rounds.ts";
import type { EffectOf } from "../model/ability.ts";
import type { Condition, ConditionName } from "../model/condition.ts";
import { type Creature, levelOf, type MutableCreature } from "../model/creature.ts";
import type { Grants } from "../model/grants.ts";
import type { Befall, Use } from "./one-use.ts";

/** The chance in a hundred that a dispelling fails, for each level by which the other caster is the higher. */
const DISPEL_STEP = 5;

/** Says whether the target is spared the condition, and tells that if it is for being immune. */
function isSpared({ action }: Use, target: Creature, name: ConditionName): boolean {
  if (has(target, "dead")) return true;
  if (!isImmune(target, name) && !(name === "poisoned" && isImmune(target, "poison"))) return false;
  action.tell({ type: "unaffected", on: target.id });
  return true;
}

/** What a cure or a dispelling will know it by. */
function originOf({ by, ability: { nature, magic } }: Use): ConditionDetails {
  return { ...(nature && { nature }), ...(magic && { casterLevel: levelOf(by.profile) }) };
}

function granting({ attack = 0, damage = 0, ac = 0, saves = 0, ...grants }: Grants): ConditionDetails {
  const modifiers = { attack, damage, ac, saves };
  return {
    ...(Object.values(modifiers).some(Boolean) && { modifiers }),
    ...(Object.keys(grants).length > 0 && { grants }),
  };
}

/** A trap has nobody behind it to keep a hold, or to be served. */
function tiesOf({ action, by }: Use, name: ConditionName): ConditionDetails {
  if (!ruleOf(action, name).keptBy || !action.peek(by.id)) return {};
  return { other: by.id, ...(name === "charmed" && { side: sideOf(by) }) };
}

function rollPoints({ action, by }: Use, formula: string): number {
  return Math.max(1, rollAmount(action, "points", by, formulaOf(action, by, formula)).total);
}

function slay(use: Use, target: MutableCreature): void {
  die(use.action, target, "effect");
  const { nature } = use.ability;
  for (const { id, name } of target.conditions) if (name === "dead" && nature) amend(target, id, { nature });
}

/** Its duration is rolled once, and only if somebody suffers it. */
export function afflicting(use: Use, effect: EffectOf<"condition">, more: ConditionDetails = {}): Befall {
  const { action, by } = use;
  const { condition, lasts: formula = "", label, grants = {}, amount, each, later } = effect;
  if (!isConditionName(action, condition)) return action.refuse({ reason: "unreadable", on: by.id });
  const details = {
    ...(label && { label }),
    ...granting(grants),
    ...(each && { each }),
    ...(later && { later }),
    ...originOf(use),
    ...tiesOf(use, condition),
    ...more,
  };
  // A second dose must not put off what the first has in store.
  const isFirstDose = (old: Condition): boolean =>
    old.name === condition && old.label === label && dequal(old.later?.effects, later?.effects);
  let lasts: Duration | null = null;
  return (target) => {
    if (isSpared(use, target, condition)) return;
    if (condition === "dead") slay(use, target);
    else if (!later || !target.conditions.some(isFirstDose)) {
      lasts ??= rollDuration(action, by, formula);
      begin(action, target, condition, lasts, { ...details, ...(amount && { amount: rollPoints(use, amount) }) });
    }
  };
}

export function draining(use: Use, { levels }: EffectOf<"drain">): Befall {
  return (target) => {
    if (isSpared(use, target, "drained")) return;
    for (let level = 0; level < levels && !has(target, "dead"); level++) drainLevel(use.action, target);
  };
}

/** With no points left it is helpless until some return, or dead if they were CON or the effect is fatal. */
export function weakening(use: Use, { score, formula, lasts = "", fatal }: EffectOf<"abilityDamage">): Befall {
  const { action, by } = use;
  return (target, halved) => {
    if (isSpared(use, target, "weakened")) return;
    const amount = Math.floor(rollPoints(use, formula) / (halved ? 2 : 1));
    if (!amount) return;
    begin(action, target, "weakened", rollDuration(action, by, lasts), { score, amount, ...originOf(use) });
    const losses = target.conditions.filter((each) => each.name === "weakened" && each.score === score);
    const lost = losses.reduce((sum, loss) => sum + (loss.amount ?? 0), 0);
    if (lost < (score === "con" ? target.con : (target.profile.scores[score] ?? 10))) return;
    if (fatal || score === "con") slay(use, target);
    else begin(action, target, "paralyzed", { partOf: losses[0]?.id ?? "" });
  };
}

/** Only regeneration, which is a cure that restores limbs, ends the paralysis of a wound. */
export function curing({ action }: Use, { conditions = [], nature }: EffectOf<"cure">): Befall {
  const regenerates = conditions.includes("armLost") || conditions.includes("legLost");
  const isCured = (condition: Condition): boolean =>
    conditions.includes(condition.name)
      ? condition.cause !== "wound" || regenerates
      : nature !== undefined && condition.nature === nature && condition.name !== "dead";
  return (target) => {
    for (const condition of target.conditions) if (isCured(condition)) end(action, target, condition.id);
    settleDrain(target);
  };
}

/** One that died of the nature named gets up as it was. Any other has 1 hit point. */
export function raising({ action }: Use, { nature }: EffectOf<"raise">): Befall {
  return (target) => {
    const death = target.conditions.find(({ name }) => name === "dead");
    if (!death) return;
    if (nature && death.nature !== nature) {
      action.tell({ type: "unaffected", on: target.id });
      return;
    }
    shed(target, "dead");
    target.memory = { ...target.memory, raisedFrom: death.id };
    target.hp = nature ? Math.max(1, target.hp) : 1;
    action.tell({ type: "raised", on: target.id });
  };
}

/** It ends what spells and devices keep up. What is lasting, such as a curse, needs its own cure. */
export function dispelling({ action, by }: Use): Befall {
  return (target) => {
    for (const { id, name, casterLevel } of target.conditions) {
      if (casterLevel === undefined || ruleOf(action, name).lasting) continue;
      const fails = DISPEL_STEP * (casterLevel - levelOf(by.profile));
      if (fails <= 0 || rollCheck(action, by, "dispel", { dice: [100], atLeast: fails + 1 }).success)
        end(action, target, id);
    }
  };
}
