import { t } from "../../foundry/i18n.ts";
import { actingBody, type Body, bodyOfToken, findBody } from "../../foundry/world/bodies.ts";
import { ownSelection } from "../commands/attempt.ts";

/** An actor, a token or its document, or the UUID of one. */
export type Who =
  Actor.Implementation | TokenDocument.Implementation | { readonly document: TokenDocument.Implementation } | string;

/** A macro's mistake, in words that its user can act on. */
export class ApiError extends Error {}

function lookUp(who: Who): Body | null {
  if (who instanceof Actor) return who.pack ? null : actingBody(who);
  if (typeof who !== "string") return bodyOfToken(who instanceof TokenDocument ? who : who.document);
  const body = findBody(who);
  return body && !body.token ? actingBody(body.actor) : body;
}

export function bodyOf(who: Who): Body {
  const body = lookUp(who);
  if (!body) throw new ApiError(t("Notice.noSuchCreature"));
  return body;
}

/** By default the selected token, or else the user's own character. */
export function actorOf(by: Who | undefined): Body {
  const who = by ?? ownSelection()[0];
  if (!who) throw new ApiError(t("Notice.noSelection"));
  return bodyOf(who);
}

/** An item's id, from the item, its id or its name. */
export function itemIdOf({ actor }: Body, item: Item.Implementation | string): string {
  const id = typeof item === "string" ? (actor.items.get(item) ?? actor.items.getName(item))?.id : item.id;
  if (!id)
    throw new ApiError(t("Notice.noSuchItem", { name: actor.name, item: typeof item === "string" ? item : item.name }));
  return id;
}
