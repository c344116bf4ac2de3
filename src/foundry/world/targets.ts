import {
  type Participant,
  participantOfCombatant,
  participantsOfTokens,
  selectedParticipants,
} from "./participants.ts";
import { TARGETED_ROWS } from "./picks.ts";

export function targetedParticipants(): Participant[] {
  const onMap = participantsOfTokens([...game.user.targets]);
  if (onMap.length) return onMap;
  return TARGETED_ROWS.rows
    .flatMap((row) => participantOfCombatant(row) ?? [])
    .filter(({ actor, token }) => actor.isOwner || !token?.hidden);
}

export function targetedOrSelected(): Participant[] {
  const targeted = targetedParticipants();
  return targeted.length ? targeted : selectedParticipants();
}
