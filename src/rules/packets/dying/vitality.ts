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
    profile: { rank, regeneration },
  } = creature;
  if (hp > 0) return "well";
  if (regeneration?.rises) return "stable";
  if (isUnliving(creature) || (rank === "minor" && rules.minorNpcsDieAtZero)) return "dead";
  if (!rules.dying) return baseOf(rules).vitalityAt(hp);
  if (hp === 0) return "disabled";
  return rank === "minor" ? "dead" : "dying";
}

type BelowZero = "dying" | "stable";

function become(action: Action, creature: MutableCreature, state: (typeof BELOW_ONE)[number]): void {
  for (const other of BELOW_ONE) if (other !== state) shed(creature, other);
  begin(action, creature, state);
}

/** Brings disabled, dying, stable and dead into line with hit points. */
export function settleVitality(action: Action, creature: MutableCreature, belowZero: BelowZero): void {
  if (has(creature, "dead")) return;
  const vitality = vitalityAt(action.rules, creature);
  if (vitality === "dead") die(action, creature, "hitPoints");
  else if (vitality === "well") endAll(action, creature, ...BELOW_ONE);
  else become(action, creature, vitality === "dying" ? belowZero : vitality);
}

/** Help never kills one whom other rules left alive on hit points that are now fatal. */
export function settleAfterHelp(action: Action, creature: MutableCreature, belowZero: BelowZero): void {
  if (vitalityAt(action.rules, creature) === "dead" && BELOW_ONE.some((name) => has(creature, name)))
    become(action, creature, "stable");
  else settleVitality(action, creature, belowZero);
}
