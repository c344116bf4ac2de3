import { type Participant, participantOfToken, findParticipant, selectedParticipants } from "./participants.ts";
import type { Id } from "../../engine/values.ts";

/** Targets picked in the tracker that have no token in view. They are this client's alone, as Foundry's own are. */
const offMap = new Set<Id>();

export function targetedParticipants(): Participant[] {
  const onMap = [...game.user.targets].flatMap(({ document }) => participantOfToken(document) ?? []);
  return onMap.length ? onMap : [...offMap].flatMap((id) => findParticipant(id) ?? []);
}

export function targetedOrSelected(): Participant[] {
  const targeted = targetedParticipants();
  return targeted.length ? targeted : selectedParticipants();
}

export function targetIds(): Id[] {
  return targetedParticipants().map(({ id }) => id);
}

export function toggleTarget({ id, token }: Participant, keepOthers: boolean): void {
  const wanted = !targetIds().includes(id);
  if (!keepOthers) offMap.clear();
  if (token?.object) token.object.setTarget(wanted, { releaseOthers: !keepOthers });
  else {
    for (const other of [...game.user.targets]) other.setTarget(false, { releaseOthers: false });
    if (wanted) offMap.add(id);
    else offMap.delete(id);
  }
}
