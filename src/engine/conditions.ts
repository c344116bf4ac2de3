import { dequal } from "dequal";
import type { Action, ConditionRules } from "./action.ts";
import { type Duration, roundsLeft, timingOf } from "./durations.ts";
import { amended, including, without } from "./lists.ts";
import type { Id } from "./values.ts";
import type { Condition, ConditionName, ConditionRule, Creature, MutableCreature, Occasion } from "./vocabulary.ts";

export type ConditionDetails = Omit<Condition, "id" | "name">;

export function firstNamed({ conditions }: Pick<Creature, "conditions">, name: ConditionName): Condition | undefined {
  for (const condition of conditions) if (condition.name === name) return condition;
  return undefined;
}

export function has(creature: Pick<Creature, "conditions">, name: ConditionName): boolean {
  return creature.conditions.length > 0 && firstNamed(creature, name) !== undefined;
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

function twinOf(book: ConditionRules, { conditions }: Creature, condition: Condition): Condition | undefined {
  return ruleOf(book, condition.name).stacks ? undefined : conditions.find((other) => isTwin(other, condition));
}

/** A second of one kind keeps the later end, and the dead gain none. Gives whichever of the two stands. */
function add(action: Action, on: MutableCreature, condition: Condition): Condition | null {
  if (has(on, "dead")) return null;
  const twin = has(on, condition.name) ? twinOf(action, on, condition) : undefined;
  if (twin && roundsLeft(action, twin) >= roundsLeft(action, condition)) return twin;
  on.conditions = including(twin ? without(on.conditions, twin) : on.conditions, condition);
  return condition;
}

function made(
  action: Action,
  on: Creature,
  name: ConditionName,
  lasts?: Duration | null,
  details?: ConditionDetails,
): Condition {
  const condition = { id: action.newId(), name };
  return lasts || details ? Object.assign(condition, lasts && timingOf(action, on.id, lasts), details) : condition;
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
  for (const condition of on.conditions) {
    if (condition.id !== id && condition.partOf !== id) continue;
    on.conditions = without(on.conditions, condition);
    action.tell({ type: "conditionEnded", on: on.id, condition });
  }
}

export function endAll(action: Action, on: MutableCreature, ...names: ConditionName[]): void {
  for (const { id, name } of on.conditions) if (names.includes(name)) end(action, on, id);
}

/** Takes conditions off without an event, when another event says it better. */
export function shed(on: MutableCreature, name: ConditionName): void {
  for (const condition of on.conditions) if (condition.name === name) on.conditions = without(on.conditions, condition);
}

export function amend(on: MutableCreature, id: Id, details: ConditionDetails): void {
  on.conditions = amended(on.conditions, id, details);
}

/** Ends those whose records say that this moment ends them. */
export function endOn(action: Action, on: MutableCreature, occasion: Occasion): void {
  for (const { id, name } of on.conditions) if (ruleOf(action, name).endsOn?.includes(occasion)) end(action, on, id);
}

export function lapsingFirst({ conditions }: Creature, kind: ConditionName): Condition[] {
  const round = ({ lapses }: Condition): number => lapses?.round ?? Number.MAX_VALUE;
  return conditions.filter(({ name }) => name === kind).sort((a, b) => round(a) - round(b));
}
