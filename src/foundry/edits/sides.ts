import { SYSTEM_ID } from "../core/system.ts";
import { sideOfParticipant, SIDES } from "../world/creatures.ts";
import type { Participant } from "../world/participants.ts";
import { phaseIn } from "../world/phases.ts";

export async function moveToNextSide(participant: Participant, combatant: Combatant.Implementation): Promise<void> {
  const present = sideOfParticipant(participant, combatant);
  await combatant.setFlag(SYSTEM_ID, "side", SIDES[SIDES.findIndex((side) => side === present) + 1] ?? SIDES[0]);
}

/** Foundry lets a player move the turn on only from a creature of their own. */
export function mayPassPhase({ combatant }: Combat.Implementation): boolean {
  return game.user.isGM || combatant?.isOwner === true;
}

/** One update, after which the referee plays the rows passed over. Nothing, if someone else has just passed it. */
export async function passPhase(combat: Combat.Implementation, round: number, first: number): Promise<void> {
  const phase = phaseIn(combat);
  if (combat.round !== round || phase?.first !== first) return;
  if (phase.end < combat.turns.length) await combat.update({ turn: phase.end });
  else await combat.nextRound();
}
