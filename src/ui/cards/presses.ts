import { cardOf } from "../../foundry/cards/card.ts";
import { inform, t, warn } from "../../foundry/core/i18n.ts";
import { replyTo, throwForCard } from "../../foundry/sending/replying.ts";
import { targetedOrSelected } from "../../foundry/world/targets.ts";
import type { Card } from "../../referee/card.ts";
import type { Reply } from "../../referee/request.ts";
import { COMMANDS } from "../commands/load.ts";
import { MEETINGS } from "../commands/load-meeting.ts";
import { HOARDS } from "../commands/load-treasure.ts";
import type { CardButton } from "../contexts/card.ts";
import { DIALOGS } from "../dialogs/load.ts";
import { partyEarning } from "./buttons.ts";

type Message = ChatMessage.Implementation;

/** What each creature or thing took. A free attack on the attacker, and a venom's damage, are not the pen's to change. */
function amountsOn({ intent, events }: Card): number[] {
  const attacker = intent.do === "attack" || intent.do === "maneuver" ? intent.by : null;
  const taken = new Map<string, number>();
  for (const event of events) {
    const isOwn = (event.type === "damaged" || event.type === "healed") && event.on !== attacker;
    if ((isOwn || event.type === "sundered") && !taken.has(event.on)) taken.set(event.on, event.amount ?? 0);
  }
  return [...taken.values()];
}

/** It opens at the amount on the card, or at the largest of several. */
async function retype(message: Message): Promise<Reply | null> {
  const { askHitPoints } = await DIALOGS.load();
  const card = cardOf(message);
  const amounts = card ? amountsOn(card) : [];
  const text = amounts.length > 1 ? t("Ask.forEach") : "";
  const total = await askHitPoints("Press.retype", amounts.length ? Math.max(...amounts) : null, text);
  return total === undefined ? null : { do: "amend", adjust: { total } };
}

async function aimed(message: Message, from: "myTargets" | "choose"): Promise<Reply | null> {
  const card = cardOf(message);
  const { noteTended, USING } = await COMMANDS.load();
  noteTended();
  if (!card?.need || !("question" in card.need)) return null;
  const aiming = { ...card.need.question, told: card.events };
  const answer = await (await USING.load()).aimLate(aiming, from === "myTargets");
  // The card may have been answered by someone else meanwhile, and gone on to another caster's question.
  return answer && cardOf(message)?.revision === card.revision ? { do: "answer", answer } : null;
}

function withTargets(ids: string[], reply: (ids: string[]) => Reply): Reply | null {
  if (!ids.length) warn(t("Notice.noTarget"));
  return ids.length ? reply(ids) : null;
}

/** Pressing half or double again goes back to the damage as rolled. */
function scaled(message: Message, scale: number): Reply {
  const intent = cardOf(message)?.intent;
  const now = intent && "adjust" in intent ? intent.adjust : null;
  return { do: "amend", adjust: now && "scale" in now && now.scale === scale ? null : { scale } };
}

async function copyScenario(message: Message): Promise<null> {
  const { scenarioOf } = await COMMANDS.load();
  const card = cardOf(message);
  const recording =
    card?.recording ?? (card?.reading && scenarioOf(card.reading, card.intent, card.throws, card.answers));
  const scenario = { name: t("Card.scenarioName", { version: game.system.version }), ...recording };
  await game.clipboard.copyPlainText(JSON.stringify(scenario, null, 2));
  inform(t("Notice.copied"));
  return null;
}

function keepForTown(message: Message, offer: number): Reply | null {
  const event = cardOf(message)?.events[offer];
  const party = event?.type === "offered" && partyEarning(event);
  if (!party) warn(t("Block.gone"));
  return party ? { do: "take", offer, party: party.uuid } : null;
}

const REPLIES: Record<
  Exclude<CardButton, "throw">,
  (message: Message, offer: number) => Reply | null | Promise<Reply | null>
> = {
  yes: () => ({ do: "answer", answer: true }),
  no: () => ({ do: "answer", answer: false }),
  myTargets: (message) => aimed(message, "myTargets"),
  choose: (message) => aimed(message, "choose"),
  take: (message, offer) =>
    cardOf(message)?.intent.do === "hoard" ? HOARDS.use(({ lootReply }) => lootReply(offer)) : { do: "take", offer },
  treasure: (message) => HOARDS.use(({ rollSpoils }) => rollSpoils(message)),
  place: (message) => MEETINGS.use(({ takeStep }) => takeStep(message, "place")),
  fight: (message) => MEETINGS.use(({ takeStep }) => takeStep(message, "fight")),
  reveal: () => ({ do: "reveal" }),
  keep: keepForTown,
  run: () => ({ do: "run" }),
  apply: () => ({ do: "apply" }),
  cancel: () => ({ do: "cancel" }),
  undo: () => ({ do: "undo" }),
  half: (message) => scaled(message, 0.5),
  double: (message) => scaled(message, 2),
  retype,
  retarget: () =>
    withTargets(
      targetedOrSelected().map(({ id }) => id),
      (targets) => ({ do: "amend", targets }),
    ),
  reask: () => ({ do: "amend", reask: true }),
  override: () => ({ do: "amend", override: true }),
  copy: copyScenario,
};

export async function press(message: Message, name: CardButton, offer: number): Promise<void> {
  if (name === "throw") return throwForCard(message);
  const reply = await REPLIES[name](message, offer);
  if (reply) await replyTo(message, reply);
}
