import type { Fight } from "../fight.ts";
import type { DeathCause } from "../model/condition.ts";
import { type Creature, type Fighter, has } from "../model/creature.ts";
import type { Packets } from "../settings.ts";
import { begin, endAll, shed } from "./conditions.ts";

const D20_DEATH = -10;
const STATES = ["disabled", "dying", "stable"] as const;

export function isUnliving(creature: Creature): boolean {
  return creature.undead || creature.traits.includes("construct");
}

/** What its hit points alone make of a creature. */
export function vitalityAt(packets: Packets, creature: Creature): "well" | "disabled" | "dying" | "dead" {
  const { hp, rank } = creature;
  if (hp > 0) return "well";
  if (isUnliving(creature) || (rank === "minor" && packets.minorNpcsDieAtZero)) return "dead";
  if (!packets.dying && packets.base === "classic") return "dead";
  if (hp === 0) return "disabled";
  return (packets.dying ? rank === "minor" : hp <= D20_DEATH) ? "dead" : "dying";
}

export function die(fight: Fight, creature: Fighter, cause: DeathCause): void {
  if (has(creature, "dead")) return;
  const lasting = creature.conditions.filter(({ name }) => name === "armLost" || name === "legLost");
  creature.conditions = [...lasting, { id: fight.newId(), name: "dead", cause }];
  fight.tell({ type: "died", on: creature.id, cause });
}

/** Brings disabled, dying, stable and dead into line with hit points. */
export function settleVitality(fight: Fight, creature: Fighter, belowZero: "dying" | "stable"): void {
  if (has(creature, "dead")) return;
  const vitality = vitalityAt(fight.packets, creature);
  if (vitality === "dead") die(fight, creature, "hitPoints");
  else if (vitality === "well") endAll(fight, creature, ...STATES);
  else {
    const state = vitality === "dying" ? belowZero : vitality;
    for (const other of STATES) if (other !== state) shed(creature, other);
    begin(fight, creature, state);
  }
}

/** An attack, maneuver or spell costs a disabled creature 1 hit point once it has resolved. */
export function exert(fight: Fight, creature: Fighter): void {
  if (has(creature, "clobbered") || has(creature, "disabled")) fight.tell({ type: "oneAction", on: creature.id });
  if (!has(creature, "disabled")) return;
  creature.hp -= 1;
  fight.tell({ type: "exerted", on: creature.id });
  settleVitality(fight, creature, "dying");
}
