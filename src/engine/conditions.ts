import { dequal } from "dequal";
import type { Action, ConditionRules } from "./action.ts";
import { type Duration, roundsLeft, timingOf } from "./durations.ts";
import type { Id } from "./values.ts";
import type { Condition, ConditionName, ConditionRule, Creature, MutableCreature, Occasion } from "./vocabulary.ts";

export type ConditionDetails = Omit<Condition, "id" | "name">;

export function has(creature: Pick<Creature, "conditions">, name: ConditionName): boolean {
  for (const condition of creature.conditions) if (condition.name === name) return true;
  return false;
}

/** Whether the action in hand gave the creature that condition. */
export function isNewly(action: Action, creature: Creature, name: ConditionName): boolean {
  const before = action.situation.creatures.get(creature.id);
  return has(creature, name) && !(before && has(before, name));
}

export function isConditionName({ conditionRules }: ConditionRules, name: string): name is ConditionName {
  return Object.hasOwn(conditionRules, name);
}

export function ruleOf({ conditionRules }: ConditionRules, name: ConditionName): ConditionRule {
  return conditionRules[name];
}

/** Two with different things in store are not twins, or the longer would cure the other. */
function isTwin(a: Condition, b: Condition): boolean {
  return (
    a.name === b.name &&
    a.other === b.other &&
    a.partOf === b.partOf &&
    a.cause === b.cause &&
    a.label === b.label &&
    dequal(a.later?.effects, b.later?.effects)
  );
}

/** A second of one kind keeps the later end, and the dead gain none. Gives whichever of the two stands. */
function add(action: Action, on: MutableCreature, condition: Condition): Condition | null {
  if (has(on, "dead")) return null;
  const twin = ruleOf(action, condition.name).stacks
    ? undefined
    : on.conditions.find((other) => isTwin(other, condition));
  if (twin && roundsLeft(action, twin) >= roundsLeft(action, condition)) return twin;
  on.conditions = [...on.conditions.filter((other) => other !== twin), condition];
  return condition;
}

function made(
  action: Action,
  on: Creature,
  name: ConditionName,
  lasts?: Duration | null,
  details?: ConditionDetails,
): Condition {
  return { id: action.newId(), name, ...(lasts && timingOf(action, on.id, lasts)), ...details };
}

/** With no duration, it lasts until something ends it. */
export function begin(
  action: Action,
  on: MutableCreature,
  name: ConditionName,
  lasts?: Duration | null,
  details?: ConditionDetails,
): Condition {
  const condition = made(action, on, name, lasts, details);
  const standing = add(action, on, condition);
  if (standing === condition) action.tell({ type: "conditionBegan", on: on.id, condition });
  return standing ?? condition;
}

/** Puts a condition on without an event, when another event says it better. */
export function impose(
  action: Action,
  on: MutableCreature,
  name: ConditionName,
  lasts?: Duration | null,
  details?: ConditionDetails,
): void {
  add(action, on, made(action, on, name, lasts, details));
}

/** Ends a condition, and those that it kept going. */
export function end(action: Action, on: MutableCreature, id: Id): void {
  const ended = on.conditions.filter((condition) => condition.id === id || condition.partOf === id);
  on.conditions = on.conditions.filter((condition) => !ended.includes(condition));
  for (const condition of ended) action.tell({ type: "conditionEnded", on: on.id, condition });
}

export function endAll(action: Action, on: MutableCreature, ...names: ConditionName[]): void {
  for (const { id, name } of on.conditions) if (names.includes(name)) end(action, on, id);
}

/** Takes conditions off without an event, when another event says it better. */
export function shed(on: MutableCreature, name: ConditionName): void {
  on.conditions = on.conditions.filter((condition) => condition.name !== name);
}

/** `map` would make a second kind of array once optimised, and V8 would then compile the whole engine again. */
export function amend(on: MutableCreature, id: Id, details: ConditionDetails): void {
  on.conditions = Array.from(on.conditions, (condition) =>
    condition.id === id ? { ...condition, ...details } : condition,
  );
}

/** Ends those whose records say that this moment ends them. */
export function endOn(action: Action, on: MutableCreature, occasion: Occasion): void {
  for (const { id, name } of on.conditions) if (ruleOf(action, name).endsOn?.includes(occasion)) end(action, on, id);
}

export function lapsingFirst({ conditions }: Creature, kind: ConditionName): Condition[] {
  const round = ({ lapses }: Condition): number => lapses?.round ?? Number.MAX_VALUE;
  return conditions.filter(({ name }) => name === kind).sort((a, b) => round(a) - round(b));
}
