import { audienceOf } from "../core/compat.ts";
import { inBackground } from "../core/i18n.ts";
import { migrateWorld } from "../migrations/migrate.ts";
import { hasCard, isGmWritten } from "../cards/card.ts";
import { newCard } from "../../referee/card.ts";
import { hasRequest, requestOf } from "../cards/request.ts";
import type { ActRequest, ReplyRequest } from "../../referee/request.ts";
import { mayIntend, mayReply } from "../cards/rights.ts";
import { DiceShow } from "../dice/dice-show.ts";
import { SYSTEM_ID } from "../core/system.ts";
import { adjudicate } from "./adjudicate.ts";
import { OpenCard } from "./open-card.ts";
import { answer, resume } from "./replies.ts";
import { catchUp } from "./turns.ts";
import { assertReferee, claim, enqueue, isReferee } from "./claim.ts";

/** After this long, a request that nobody has taken up means that the referee's tab has closed. */
const PATIENCE_MS = 8000;
const STAMPS_APART_MS = 10;

function isUnanswered(message: ChatMessage.Implementation): boolean {
  return hasRequest(message) && !(hasCard(message) && isGmWritten(message));
}

/** For a request whose posting this tab did not see. A new message's two stamps may be a moment apart. */
export function isUnedited({ _stats: { createdTime, modifiedTime } }: ChatMessage.Implementation): boolean {
  return (modifiedTime ?? 0) - (createdTime ?? 0) <= STAMPS_APART_MS;
}

async function hearAction(message: ChatMessage.Implementation, request: ActRequest, show: DiceShow): Promise<void> {
  const { intent, waypoints } = request;
  // Nobody throws another creature's dice.
  const throws = request.throws.filter(({ by }) => "by" in intent && by === intent.by);
  const open = new OpenCard(message.id ?? "", audienceOf(message), newCard({ intent, throws, waypoints }));
  if (message.author && mayIntend(message.author, intent)) await adjudicate(open, show);
  else await open.store({ state: "refused" });
}

async function hearReply(
  user: User.Implementation,
  { card: id, revision, reply }: ReplyRequest,
  show: DiceShow,
): Promise<void> {
  const message = game.messages.get(id);
  const open = message && OpenCard.of(message);
  if (open) {
    if (open.card.revision === revision && mayReply(user, open.card, reply)) await answer(open, reply, show);
    return;
  }
  const request = message && requestOf(message);
  if (user.isGM && reply.do === "run" && request?.kind === "act" && message && !hasCard(message))
    await hearAction(message, request, show);
}

async function hear(message: ChatMessage.Implementation, show: DiceShow): Promise<void> {
  const request = requestOf(message);
  if (!request || !game.messages.has(message.id ?? "") || hasCard(message)) return;
  if (request.kind === "act") return hearAction(message, request, show);
  if (message.author) await hearReply(message.author, request, show);
  assertReferee();
  if (game.messages.has(message.id ?? "")) await message.delete();
}

/** Finishes what the last referee left half done, before anything new. */
async function takeOver(): Promise<void> {
  await migrateWorld(assertReferee);
  const messages = game.messages.contents.toSorted((a, b) => a.timestamp - b.timestamp);
  for (const open of messages.flatMap((message) => OpenCard.of(message) ?? [])) await resume(open);
  for (const combat of game.combats.contents) await catchUp(combat);
  for (const message of messages.filter(isUnanswered).filter(isUnedited)) {
    const request = requestOf(message);
    if (request?.kind !== "act" || request.attended) await hear(message, new DiceShow());
  }
}

/** The tab in which the active GM is working becomes the referee. */
export function becomeReferee(): void {
  inBackground(claim(takeOver));
}

export function onPress(request: ReplyRequest): Promise<void> {
  return enqueue(() => hearReply(game.user, request, new DiceShow()));
}

export function onMessage(message: ChatMessage.Implementation): void {
  if (!game.user.isActiveGM || !hasRequest(message)) return;
  const show = new DiceShow(message);
  // A module may write to the message while it waits its turn, so only a change to the request itself voids it.
  const asked = (): unknown => message.getFlag(SYSTEM_ID, "request");
  const posted = asked();
  inBackground(enqueue(async () => (asked() === posted ? hear(message, show) : undefined)));
  if (isReferee()) return;
  setTimeout(() => {
    if (game.messages.has(message.id ?? "") && requestOf(message) && !hasCard(message)) becomeReferee();
  }, PATIENCE_MS);
}
