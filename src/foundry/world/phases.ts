import { type Phase, phasesOf } from "../../engine/progress.ts";
import { worldRules } from "../core/world-rules.ts";
import { presentSideOf } from "./creatures.ts";
import { participantOfCombatant } from "./participants.ts";

/** Each row's side, for `Tracker`. None unless the sides roll their initiative together. */
export function sidesIn(combat: Combat.Implementation): (string | null)[] {
  if (!worldRules().sideInitiative) return [];
  return combat.turns.map((row) => {
    const participant = participantOfCombatant(row);
    return participant && !row.isDefeated ? presentSideOf(participant, row) : null;
  });
}

/** The phase that the tracker has reached. */
export function phaseIn(combat: Combat.Implementation): Phase | undefined {
  return combat.started ? phasesOf(sidesIn(combat)).find(({ end }) => (combat.turn ?? 0) < end) : undefined;
}
