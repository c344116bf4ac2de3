import { dequal } from "dequal";
import type { Resolution } from "../engine/outcome.ts";
import { weaponAmong } from "../rules/mechanics/hands.ts";
import type { Creature } from "../rules/model/creature.ts";
import { damageDealt, type Result } from "../rules/model/events.ts";
import type { Intent } from "../rules/model/intent.ts";
import type { Weapon } from "../rules/model/item.ts";

export interface StepReport {
  readonly result: Result | "blocked";
  readonly damage: number;
}

export interface CreatureReport {
  readonly hp: number;
  readonly con: number;
  readonly at: readonly number[] | null;
  readonly conditions: readonly string[];
  readonly engaging: readonly string[];
  readonly weapon: { readonly state: string; readonly plus: number; readonly hp: number } | null;
  readonly spellsExpended: number;
}

export interface Report {
  readonly name: string;
  readonly steps: readonly StepReport[];
  readonly creatures: Readonly<Record<string, CreatureReport>>;
}

export function stepReport(intent: Intent, resolution: Resolution): StepReport {
  if (resolution.status !== "resolved") return { result: "blocked", damage: 0 };
  const target = intent.do === "attack" ? intent.target : null;
  return { result: resolution.result, damage: target ? damageDealt(resolution.events, target) : 0 };
}

/** That weapon as the creature has it now, if it still does. */
export function stillOwned({ items }: Creature, weapon: Weapon | undefined): Weapon | undefined {
  return weaponAmong(items, weapon?.id);
}

/** `weapon` is the one that it began with, as it last had it. */
export function reportOn(now: Creature, weapon: Weapon | undefined): CreatureReport {
  const conditions = new Set<string>(now.conditions.map(({ name }) => name));
  if (now.engagedBy.length) conditions.add("engaged");
  return {
    hp: now.hp,
    con: now.con,
    at: now.at && [now.at.x, now.at.y],
    conditions: [...conditions].sort(),
    engaging: now.engaging,
    weapon: weapon
      ? {
          state: stillOwned(now, weapon) ? weapon.state : "taken",
          plus: weapon.plus,
          hp: Math.max(0, weapon.hp - weapon.wear),
        }
      : null,
    spellsExpended: now.spellsExpended,
  };
}

function isContainer(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}

/** `expected` lists only what it checks, but a list of names or numbers must match whole. */
export function mismatches(expected: unknown, actual: unknown, path = ""): string[] {
  const isWhole = !isContainer(expected) || !isContainer(actual) || (Array.isArray(expected) && path !== "steps");
  if (isWhole) {
    const found = actual === undefined ? "nothing" : JSON.stringify(actual);
    return dequal(expected, actual) ? [] : [`${path}: expected ${JSON.stringify(expected)}, got ${found}`];
  }
  const found = new Map<string, unknown>(Object.entries(actual));
  return Object.entries(expected)
    .filter(([, value]) => value !== null || path !== "steps")
    .flatMap(([key, value]) => mismatches(value, found.get(key), path ? `${path}.${key}` : key));
}
