import { receiveItem, stackOn } from "../../foundry/data/new-items.ts";
import { itemSheetOf } from "../../foundry/data/sheets.ts";
import { whereaboutsOf } from "../../foundry/data/whereabouts.ts";
import { t, warn } from "../../foundry/i18n.ts";
import { giveAlone } from "../../foundry/requests/alone.ts";
import { actingBody, bodiesOn, type Body } from "../../foundry/world/bodies.ts";
import { creatureOfActor } from "../../foundry/world/creatures.ts";
import { likenessOf, nameFor } from "../../foundry/world/secrets.ts";
import { isPortable } from "../../rules/model/item.ts";
import { attempt, foesOf } from "./attempt.ts";
import { areFriends } from "./company.ts";
import { ask, button, type Field } from "./dialogs.ts";

/** A monster in the sidebar is a pattern, which keeps all that it has. */
export function isInPlay(actor: Actor.Implementation): boolean {
  const type: string = actor.type;
  return whereaboutsOf(actor) !== "pattern" || (type === "character" && !actor.pack);
}

function bodyOf(actor: Actor.Implementation): Body {
  const body = actingBody(actor);
  return body.actor === actor ? body : { id: actor.uuid, actor, token: null };
}

async function give(item: Item.Implementation, giver: Body, receiver: Body, count?: number): Promise<void> {
  const onto = stackOn(receiver.actor, item)?.id;
  const what = { item: item.id ?? "", ...(count && { count }), ...(onto && { onto }) };
  const intent = { do: "give", by: giver.id, target: receiver.id, ...what } as const;
  if (!(await giveAlone(intent))) await attempt(intent);
}

/** What a creature in play carries moves to another. Anything else is copied. */
export async function dropOn(
  actor: Actor.Implementation,
  item: Item.Implementation,
): Promise<Item.Implementation | null> {
  const giver = item.parent;
  const carried = giver && creatureOfActor(giver).items.find(({ id }) => id === item.id);
  if (carried && isPortable(carried) && isInPlay(giver) && isInPlay(actor))
    await give(item, bodyOf(giver), bodyOf(actor));
  else if (actor.isOwner) return receiveItem(actor, item);
  else warn(t("Notice.notYours"));
  return null;
}

/** Friends come first, since a foe may still be targeted from the last attack. */
function receiversFor(giver: Body): Body[] {
  const party = game.actors.filter((actor) => actor.hasPlayerOwner && isInPlay(actor)).map(bodyOf);
  const isSeen = (body: Body): boolean =>
    game.user.isGM || (!likenessOf(body).hidden && body.token?.object?.isVisible === true);
  const others = game.actors.filter((actor) => actor.isOwner && isInPlay(actor)).map(bodyOf);
  const targeted = foesOf(giver);
  const friends = targeted.filter((body) => areFriends(giver, body));
  const all = [...friends, ...party, ...targeted, ...bodiesOn(giver.token?.parent).filter(isSeen), ...others];
  return all.filter(
    ({ actor }, index) => actor !== giver.actor && all.findIndex((body) => body.actor === actor) === index,
  );
}

/** Asks who gets an item, and how many of a stack. */
export async function giveAway(actor: Actor.Implementation, id: string): Promise<void> {
  const item = actor.items.get(id);
  if (!item) return;
  const giver = bodyOf(actor);
  const receivers = receiversFor(giver);
  if (!receivers.length) {
    warn(t("Notice.nobodyToGiveTo"));
    return;
  }
  const { system } = itemSheetOf(item);
  const most = "quantity" in system && !("asListed" in system && system.asListed) ? system.quantity : 1;
  const one = receivers.map((body) => ({ value: body.id, label: nameFor(likenessOf(body)) }));
  const fields: Field[] = [
    { name: "to", label: t("Ask.giveTo"), one },
    ...(most > 1
      ? [{ name: "count", label: t("Ask.giveCount", { most }), number: 1, accepts: { whole: true, min: 1, max: most } }]
      : []),
  ];
  const answers = await ask({ title: "Title.give", text: item.name, fields, buttons: [button("give", "Title.give")] });
  const receiver = receivers.find((body) => body.id === answers?.text("to"));
  if (answers && receiver) await give(item, giver, receiver, most > 1 ? answers.number("count") : undefined);
}
