import { wholeRoundsLeft } from "../../engine/durations.ts";
import type { Creature } from "../model/creature.ts";

/** The creature with its deadlines counted in rounds, for play in which nobody keeps the world's time. */
export function inRounds(creature: Creature, time: number): Creature {
  const conditions = creature.conditions.map((condition) => {
    const { deadline, ...rest } = condition;
    return deadline === undefined ? condition : { ...rest, turnsLeft: wholeRoundsLeft(condition, time) ?? 0 };
  });
  return { ...creature, conditions };
}
