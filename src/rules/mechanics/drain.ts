/** Each drained level is a condition that holds the hit points that went with it. A sheet derives the rest. */
import type { Action } from "../../engine/action.ts";
import { begin } from "../../engine/conditions.ts";
import type { Condition } from "../model/condition.ts";
import { type Creature, levelOf, type MutableCreature } from "../model/creature.ts";
import { die } from "./death.ts";

/** One marked by hand holds no hit points, and is only a note. */
export function levelsDrained(conditions: readonly Condition[]): number {
  let levels = 0;
  for (const { name, amount } of conditions) if (name === "drained" && amount !== undefined) levels++;
  return levels;
}

/** Levels lost since its profile was derived, as in a scenario or a forecast. Each costs 1 on attacks and saves. */
export function levelsOwed({ conditions, profile }: Creature): number {
  return Math.max(0, levelsDrained(conditions) - profile.levelsDrained);
}

/** Brings its maximum into line with its drained levels, however one of them came or went. */
export function settleDrain(creature: MutableCreature): void {
  let held = 0;
  for (const { name, amount = 0 } of creature.conditions) if (name === "drained") held += amount;
  if (held === creature.hpDrained) return;
  creature.maxHp = Math.max(1, creature.maxHp + creature.hpDrained - held);
  creature.hp = Math.min(creature.hp, creature.maxHp);
  creature.hpDrained = held;
}

/** A level takes an even share of the maximum with it, and as much of what is left, but never the last hit point. */
export function drainLevel(action: Action, victim: MutableCreature): void {
  const level = levelOf(victim.profile) - levelsOwed(victim);
  if (level <= 1) {
    die(action, victim, "drain");
    return;
  }
  const amount = Math.min(Math.max(0, victim.maxHp - 1), Math.max(1, Math.round(victim.maxHp / level)));
  begin(action, victim, "drained", null, { amount });
  if (victim.hp > 0) victim.hp = Math.max(1, victim.hp - amount);
  settleDrain(victim);
  action.tell({ type: "levelLost", on: victim.id, amount });
}
