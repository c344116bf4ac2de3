import type { Action } from "../../../engine/action.ts";
import { begin, endAll, has, shed } from "../../../engine/conditions.ts";
import type { Vitality } from "../../base/base-game.ts";
import { baseOf } from "../../base/games.ts";
import { die, isUnliving } from "../../mechanics/death.ts";
import type { Creature, MutableCreature } from "../../model/creature.ts";
import type { Rules } from "../../model/declared.ts";

export const BELOW_ONE = ["disabled", "dying", "stable"] as const;

/** What its hit points alone make of a creature. With the packet on, no number of them kills anyone of note. */
export function vitalityAt(rules: Rules, creature: Creature): Vitality {
  const {
    hp,
    profile: { rank },
  } = creature;
  if (hp > 0) return "well";
  if (isUnliving(creature) || (rank === "minor" && rules.minorNpcsDieAtZero)) return "dead";
  if (!rules.dying) return baseOf(rules).vitalityAt(hp);
  if (hp === 0) return "disabled";
  return rank === "minor" ? "dead" : "dying";
}

/** Brings disabled, dying, stable and dead into line with hit points. */
export function settleVitality(action: Action, creature: MutableCreature, belowZero: "dying" | "stable"): void {
  if (has(creature, "dead")) return;
  const vitality = vitalityAt(action.rules, creature);
  if (vitality === "dead") die(action, creature, "hitPoints");
  else if (vitality === "well") endAll(action, creature, ...BELOW_ONE);
  else {
    const state = vitality === "dying" ? belowZero : vitality;
    for (const other of BELOW_ONE) if (other !== state) shed(creature, other);
    begin(action, creature, state);
  }
}
