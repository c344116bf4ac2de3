import { SYSTEM_ID } from "../core/system.ts";
import { sideOfParticipant, SIDES } from "../world/creatures.ts";
import type { Participant } from "../world/participants.ts";

export async function moveToNextSide(participant: Participant, combatant: Combatant.Implementation): Promise<void> {
  const present = sideOfParticipant(participant, combatant);
  await combatant.setFlag(SYSTEM_ID, "side", SIDES[SIDES.findIndex((side) => side === present) + 1] ?? SIDES[0]);
}
