/** Who lives, once hit points and wounds have been undone or corrected. `was` is the creature before that. */
import type { Action } from "../../engine/action.ts";
import { type Change, conditionOf, isBeginning } from "../../engine/changes.ts";
import { end, has, ruleOf } from "../../engine/conditions.ts";
import type { Reversal } from "../../engine/undo.ts";
import type { Condition, ConditionName, DeathCause } from "../model/condition.ts";
import type { Creature, MutableCreature } from "../model/creature.ts";
import { BELOW_ONE, settleVitality, vitalityAt } from "../packets/dying/vitality.ts";

const KILLS_BY: Partial<Record<ConditionName, DeathCause>> = { mortalWound: "wound", bleeding: "bleeding" };

function killsBy({ name, later }: Condition): DeathCause | undefined {
  const isDeadly = later?.effects.some((effect) => effect.type === "condition" && effect.condition === "dead");
  return isDeadly ? "effect" : KILLS_BY[name];
}

export function isVital({ name }: Condition): boolean {
  return name === "dead" || BELOW_ONE.some((state) => state === name);
}

/** Whether a wound or a poison that kills in this way, and that had already run its course, has now lost its cause. */
function isWoundUndone({ cause }: Condition, { moot }: Reversal): boolean {
  return cause !== undefined && moot.filter(isBeginning).some(({ after }) => killsBy(after) === cause);
}

/** With a level back, the drain that killed it would have left it one. */
function isDrainUndone({ cause }: Condition, { undone }: Reversal): boolean {
  return cause === "drain" && undone.filter(isBeginning).some(({ after }) => after.name === "drained");
}

/** A death does not say which wound it came of. With no other harm left on the body, it can have been no other. */
function isOtherwiseUnhurt({ hp, maxHp }: Creature, { undone }: Reversal): boolean {
  const blow = undone.find((change) => change.of === "creature" && change.field === "hp");
  return hp >= Math.min(maxHp, blow?.before ?? maxHp);
}

/** A death that an earlier correction lifted comes back only with harm. One that CON bought off comes back with the CON. */
function staysLifted(creature: Creature, was: Creature, death: Condition, own: Reversal): boolean {
  const isPutBack = own.undone.some((change) => change.of === "condition" && change.id === death.id && !change.after);
  if (!isPutBack || creature.con > was.con || was.memory.raisedFrom === death.id) return false;
  return creature.hp === was.hp ? death.cause === "dyingSave" || isWoundUndone(death, own) : creature.hp > was.hp;
}

function hasLostItsCause(action: Action, creature: Creature, was: Creature, death: Condition, own: Reversal): boolean {
  if (staysLifted(creature, was, death, own)) return true;
  if (death.cause === "hitPoints") return vitalityAt(action.rules, creature) !== "dead";
  if (death.cause === "dyingSave") return creature.hp >= 0;
  if (death.cause === "seared") return creature.hp > 0;
  return conditionOf(was, death.id) !== null && isWoundUndone(death, own) && isOtherwiseUnhurt(creature, own);
}

/** A state that it was in and still belongs in is the same condition, whichever action began it. */
function keepState(action: Action, creature: MutableCreature, was: Creature): void {
  const vitality = vitalityAt(action.rules, creature);
  const isDue = ({ name, cause }: Condition): boolean =>
    name === vitality && (name !== "dead" || cause === "hitPoints");
  const state = was.conditions.find(isDue);
  const isSpared = has(creature, "dead") || (vitality === "dying" && has(creature, "stable"));
  if (state && !isSpared && !creature.conditions.some(isDue)) creature.conditions = [...creature.conditions, state];
}

/** It is in each state once, and the dead have nothing new but what outlives them. */
function tidy(action: Action, creature: MutableCreature, was: Creature): void {
  const isDead = has(creature, "dead");
  const hasDied = isDead && !has(was, "dead");
  creature.conditions = creature.conditions.filter((condition, index, all) => {
    const { id, name } = condition;
    if (isVital(condition)) return (!isDead || name === "dead") && all.findIndex((one) => one.name === name) === index;
    return !isDead || ruleOf(action, name).outlivesBearer === true || (!hasDied && conditionOf(was, id) !== null);
  });
}

/** Lifts a death whose cause has gone. Gives one that may have come of what was undone, for the GM to judge. */
export function settleLife(action: Action, creature: MutableCreature, was: Creature, own: Reversal): Change[] {
  for (const death of creature.conditions.filter(({ name }) => name === "dead"))
    if (hasLostItsCause(action, creature, was, death, own)) end(action, creature, death.id);
  keepState(action, creature, was);
  const isKilledOutright = own.made.filter(isBeginning).some(({ after }) => after.name === "dead");
  tidy(action, creature, was);
  settleVitality(action, creature, has(creature, "stable") ? "stable" : "dying");

  const death = creature.conditions.find(({ id, name }) => name === "dead" && conditionOf(was, id));
  if (!death || isKilledOutright) return [];
  const isInDoubt =
    death.cause === "dyingSave" ? creature.hp > was.hp : isWoundUndone(death, own) || isDrainUndone(death, own);
  return isInDoubt ? [{ of: "condition", on: creature.id, id: death.id, before: null, after: death }] : [];
}
