import { type Participant, selectedParticipants, usualActor } from "../../foundry/world/participants.ts";
import { targetedParticipants } from "../../foundry/world/targets.ts";
import { suffers } from "./company.ts";

/** The others whom the user has targeted. The dead count only when there is nobody else, so that a refusal can say why. */
export function foesOf({ id }: Participant): Participant[] {
  const others = targetedParticipants().filter((target) => target.id !== id);
  const living = others.length > 1 ? others.filter((target) => !suffers(target, "dead")) : others;
  return living.length ? living : others;
}

/** The selected creatures that this user may act for, or else their usual one. */
export function ownSelection(): Actor.Implementation[] {
  const selected = selectedParticipants()
    .map(({ actor }) => actor)
    .filter(({ isOwner }) => isOwner);
  const usual = selected.length ? null : usualActor();
  return usual ? [usual] : selected;
}
