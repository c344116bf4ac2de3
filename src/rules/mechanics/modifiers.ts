import type { ConditionRules } from "../../engine/action.ts";
import { ruleOf } from "../../engine/conditions.ts";
import { keysOf } from "../../engine/records.ts";
import type { ConditionModifiers, ConditionName } from "../model/condition.ts";
import type { Creature } from "../model/creature.ts";
import type { ConditionRule } from "../model/declarations.ts";
import type { Modifier } from "../model/events.ts";
import { levelsOwed } from "./drain.ts";

export function add(list: Modifier[], source: Modifier["source"], value: number): void {
  if (value) list.push({ source, value });
}

type ValueOf = (rule: ConditionRule, name: ConditionName) => number;

/** What the records of its conditions add to one kind of roll: each once, and in the rulebook's order. */
export function addConditionModifiers(
  list: Modifier[],
  book: ConditionRules,
  creature: Creature,
  valueOf: ValueOf,
): void {
  const borne: string[] = [];
  for (const { name } of creature.conditions) {
    const { modifiers, countsAs } = ruleOf(book, name);
    if (modifiers) borne.push(name);
    if (countsAs) borne.push(countsAs);
  }
  if (!borne.length) return;
  for (const name of keysOf(book.conditionRules))
    if (borne.includes(name)) add(list, name, valueOf(ruleOf(book, name), name));
}

/** What spells, magic items and the GM's own conditions add to one kind of roll. */
export function addOwnModifiers(list: Modifier[], creature: Creature, kind: keyof ConditionModifiers): void {
  add(list, "magic", creature.profile.grants?.[kind] ?? 0);
  if (kind === "attack" || kind === "saves") add(list, "drain", -levelsOwed(creature));
  for (const { name, label, modifiers } of creature.conditions) {
    if (kind === "damage" && (name === "weary" || name === "hungry")) add(list, name, -1);
    if (modifiers?.[kind]) list.push({ source: name, value: modifiers[kind], ...(label ? { label } : {}) });
  }
}
