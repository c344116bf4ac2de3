/** Who can give things and be given them. */
import { isCharacter, isParty } from "../../foundry/data/sheets.ts";
import { whereaboutsOf } from "../../foundry/edits/whereabouts.ts";
import { actingParticipant, type Participant, participantsOn, tokenless } from "../../foundry/world/participants.ts";
import { knownOf } from "../../foundry/world/secrets.ts";
import { foesOf } from "./selection.ts";
import { areFriends } from "./company.ts";

/** A monster in the sidebar is a pattern, which keeps all that it has. */
export function isInPlay(actor: Actor.Implementation): boolean {
  return hasPurse(actor) || whereaboutsOf(actor) !== "pattern";
}

/** A character or a party of this world's. */
export function hasPurse(actor: Actor.Implementation): boolean {
  return (isCharacter(actor) || isParty(actor)) && !actor.pack;
}

export function participantOf(actor: Actor.Implementation): Participant {
  const participant = actingParticipant(actor);
  return participant.actor === actor ? participant : tokenless(actor);
}

/** Friends come first, since a foe may still be targeted from the last attack. */
export function receiversFor(giver: Participant): Participant[] {
  const party = game.actors
    .filter((actor) => (isParty(actor) ? actor.visible : actor.hasPlayerOwner && isInPlay(actor)))
    .map(participantOf);
  const isSeen = (participant: Participant): boolean =>
    game.user.isGM || (knownOf(participant).presence && participant.token?.object?.isVisible === true);
  const others = game.actors.filter((actor) => actor.isOwner && isInPlay(actor)).map(participantOf);
  const targeted = foesOf(giver);
  const friends = targeted.filter((participant) => areFriends(giver, participant));
  const all = [...friends, ...party, ...targeted, ...participantsOn(giver.token?.parent).filter(isSeen), ...others];
  return all.filter(
    ({ actor }, index) =>
      actor !== giver.actor && all.findIndex((participant) => participant.actor === actor) === index,
  );
}
