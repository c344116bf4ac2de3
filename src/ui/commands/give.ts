import { t, warn } from "../../foundry/core/i18n.ts";
import { itemSheetOf } from "../../foundry/data/sheets.ts";
import { receiveItem, stackOn } from "../../foundry/edits/new-items.ts";
import { whereaboutsOf } from "../../foundry/edits/whereabouts.ts";
import { giveAlone } from "../../foundry/sending/alone.ts";
import { creatureOfActor } from "../../foundry/world/creatures.ts";
import { actingParticipant, type Participant, participantsOn } from "../../foundry/world/participants.ts";
import { knownOf } from "../../foundry/world/secrets.ts";
import { isPortable } from "../../rules/model/item.ts";
import { ask, button, type DialogField } from "../dialogs/dialogs.ts";
import { attempt, foesOf } from "./attempt.ts";
import { areFriends } from "./company.ts";

/** A monster in the sidebar is a pattern, which keeps all that it has. */
export function isInPlay(actor: Actor.Implementation): boolean {
  const type: string = actor.type;
  return whereaboutsOf(actor) !== "pattern" || (type === "character" && !actor.pack);
}

function participantOf(actor: Actor.Implementation): Participant {
  const participant = actingParticipant(actor);
  return participant.actor === actor ? participant : { id: actor.uuid, actor, token: null };
}

async function give(
  item: Item.Implementation,
  giver: Participant,
  receiver: Participant,
  count?: number,
): Promise<void> {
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
    await give(item, participantOf(giver), participantOf(actor));
  else if (actor.isOwner) return receiveItem(actor, item);
  else warn(t("Notice.notYours"));
  return null;
}

/** Friends come first, since a foe may still be targeted from the last attack. */
function receiversFor(giver: Participant): Participant[] {
  const party = game.actors.filter((actor) => actor.hasPlayerOwner && isInPlay(actor)).map(participantOf);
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

/** Asks who gets an item, and how many of a stack. */
export async function giveAway(actor: Actor.Implementation, id: string): Promise<void> {
  const item = actor.items.get(id);
  if (!item) return;
  const giver = participantOf(actor);
  const receivers = receiversFor(giver);
  if (!receivers.length) {
    warn(t("Notice.nobodyToGiveTo"));
    return;
  }
  const { system } = itemSheetOf(item);
  const most = "quantity" in system && !("asListed" in system && system.asListed) ? system.quantity : 1;
  const one = receivers.map((participant) => ({ value: participant.id, label: knownOf(participant).name }));
  const fields: DialogField[] = [
    { name: "to", label: t("Ask.giveTo"), one },
    ...(most > 1
      ? [{ name: "count", label: t("Ask.giveCount", { most }), number: 1, accepts: { whole: true, min: 1, max: most } }]
      : []),
  ];
  const answers = await ask({ title: "Title.give", text: item.name, fields, buttons: [button("give", "Title.give")] });
  const receiver = receivers.find((participant) => participant.id === answers?.text("to"));
  if (answers && receiver) await give(item, giver, receiver, most > 1 ? answers.number("count") : undefined);
}
