import { t } from "../../foundry/core/i18n.ts";
import {
  actingParticipant,
  asInFight,
  findParticipant,
  type Participant,
  participantOfToken,
} from "../../foundry/world/participants.ts";
import { ownSelection } from "../commands/selection.ts";

/** An actor, a token or its document, or the UUID of one. */
export type Who =
  Actor.Implementation | TokenDocument.Implementation | { readonly document: TokenDocument.Implementation } | string;

/** A macro's mistake, in words that its user can act on. */
export class ApiError extends Error {}

function lookUp(who: Who): Participant | null {
  if (who instanceof Actor) return who.pack ? null : actingParticipant(who);
  if (typeof who !== "string") return participantOfToken(who instanceof TokenDocument ? who : who.document);
  const participant = findParticipant(who);
  return participant && !participant.token ? actingParticipant(participant.actor) : participant;
}

export function participantOf(who: Who): Participant {
  const participant = lookUp(who);
  if (!participant) throw new ApiError(t("Notice.noSuchCreature"));
  return asInFight(participant);
}

/** By default the selected token, or else the user's own character. */
export function actorOf(by: Who | undefined): Participant {
  const who = by ?? ownSelection()[0];
  if (!who) throw new ApiError(t("Notice.noSelection"));
  return participantOf(who);
}

/** An item's id, from the item, its id or its name. */
export function itemIdOf({ actor }: Participant, item: Item.Implementation | string): string {
  const id = typeof item === "string" ? (actor.items.get(item) ?? actor.items.getName(item))?.id : item.id;
  if (!id)
    throw new ApiError(t("Notice.noSuchItem", { name: actor.name, item: typeof item === "string" ? item : item.name }));
  return id;
}
