import type { Action } from "../../engine/action.ts";
import type { Vitality } from "../base/base-game.ts";
import { baseOf } from "../base/games.ts";
import type { Rules } from "../game/settings.ts";
import type { DeathCause } from "../model/condition.ts";
import { type Creature, has, type MutableCreature } from "../model/creature.ts";
import { begin, endAll, shed } from "./conditions.ts";

const STATES = ["disabled", "dying", "stable"] as const;

export function isUnliving(creature: Creature): boolean {
  return creature.undead || creature.traits.includes("construct");
}

/** What its hit points alone make of a creature. */
export function vitalityAt(rules: Rules, creature: Creature): Vitality {
  const { hp, rank } = creature;
  if (hp > 0) return "well";
  if (isUnliving(creature) || (rank === "minor" && rules.minorNpcsDieAtZero)) return "dead";
  if (!rules.dying) return baseOf(rules).vitalityAt(hp);
  if (hp === 0) return "disabled";
  return rank === "minor" ? "dead" : "dying";
}

export function die(action: Action, creature: MutableCreature, cause: DeathCause): void {
  if (has(creature, "dead")) return;
  const lasting = creature.conditions.filter(({ name }) => name === "armLost" || name === "legLost");
  creature.conditions = [...lasting, { id: action.newId(), name: "dead", cause }];
  action.tell({ type: "died", on: creature.id, cause });
}

/** Brings disabled, dying, stable and dead into line with hit points. */
export function settleVitality(action: Action, creature: MutableCreature, belowZero: "dying" | "stable"): void {
  if (has(creature, "dead")) return;
  const vitality = vitalityAt(action.rules, creature);
  if (vitality === "dead") die(action, creature, "hitPoints");
  else if (vitality === "well") endAll(action, creature, ...STATES);
  else {
    const state = vitality === "dying" ? belowZero : vitality;
    for (const other of STATES) if (other !== state) shed(creature, other);
    begin(action, creature, state);
  }
}

/** An attack, maneuver or spell costs a disabled creature 1 hit point once it has resolved. */
export function exert(action: Action, creature: MutableCreature): void {
  if (has(creature, "clobbered") || has(creature, "disabled")) action.tell({ type: "oneAction", on: creature.id });
  if (!has(creature, "disabled")) return;
  creature.hp -= 1;
  action.tell({ type: "exerted", on: creature.id });
  settleVitality(action, creature, "dying");
}
