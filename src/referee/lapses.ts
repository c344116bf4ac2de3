/** Every question and offer has a moment at which it lapses. */
import { dequal } from "dequal";
import type { Clock } from "../engine/clock.ts";
import { stillBeaten } from "../rules/actions/experience.ts";
import { concernedBy, standingOffer } from "../rules/game/offers.ts";
import { RULEBOOK } from "../rules/game/rulebook.ts";
import type { GameEvent } from "../rules/model/events.ts";
import type { Intent } from "../rules/model/intent.ts";
import { adjudicate } from "./adjudicate.ts";
import { briefly } from "./account.ts";
import { type Offer, offerKey, untakenOffers } from "./card.ts";
import type { Desk } from "./desk.ts";
import { OpenCard } from "./open-card.ts";
import { combatOf } from "./order.ts";
import { rulingOn } from "./play-out.ts";
import { surroundingsOf } from "./surroundings.ts";
import { startTurnFor } from "./turns.ts";

/** What taking the offer would ask now; null once its moment has passed. */
export function offerNow({ host, card }: OpenCard, { intent }: Offer): Intent | null {
  const { situation } = host.look(concernedBy(intent));
  const clock = situation.clock && { ...situation.clock, begun: briefly(situation.clock).begun };
  return standingOffer(host.rules(), { ...situation, clock }, intent, card.madeAt ?? card.recording?.clock ?? null);
}

/** The lines that list what an award is for. */
function spoilsOf({ host }: OpenCard, { intent }: Offer): GameEvent[] {
  if (intent.do !== "award") return [];
  const beaten = stillBeaten(RULEBOOK, host.look(concernedBy(intent)).situation.creatures, intent);
  return beaten.map(({ id, xpValue }) => ({ type: "defeated", on: id, amount: xpValue }));
}

/** An offer that lapsed by a mistake stands again if that is undone in the same round. */
export async function reviewOffers(open: OpenCard): Promise<void> {
  const { events: stored } = open.card;
  open.followActors();
  const { card, host, desk } = open;
  const now = new Map(untakenOffers(card).map((offer) => [offer, offerNow(open, offer)]));
  const lapsed = [...now].flatMap(([offer, intent]) => (intent ? [] : offerKey(offer)));
  const hasSpoils = [...now.keys()].some(({ intent }) => intent.do === "award" && intent.beaten);
  const events = card.events.flatMap((event): GameEvent[] => {
    if (event.type !== "offered") return event.type === "defeated" && hasSpoils ? [] : [event];
    return [...(hasSpoils ? spoilsOf(open, event) : []), { ...event, intent: now.get(event) ?? event.intent }];
  });
  // A button names its offer by its place among the events.
  if (events.length !== stored.length) await open.store({ lapsed, events });
  else if (!dequal(lapsed, card.lapsed ?? []) || !dequal(events, stored)) await open.annotate({ lapsed, events });
  const isOld = !card.madeAt || host.combat(card.madeAt.combat)?.progress?.round !== card.madeAt.round;
  if (lapsed.length === now.size && isOld) desk.putAway(open.id);
}

/** A question of format 1 does not say when it was asked, unless it is a turn's. */
function isOutOfTime({ host, card }: OpenCard, now: Clock | null): boolean {
  if (card.madeAt === undefined) return card.clock !== undefined && !host.combat(card.clock.combat);
  return !card.clock && now?.combat !== combatOf(card);
}

/** An action's question lapses when its combat ends or one begins, or when the rules would now refuse it. */
async function reviewQuestion(open: OpenCard): Promise<void> {
  const { need } = open.card;
  open.followActors();
  const { card, host } = open;
  if (!dequal(need, card.need)) await open.annotate({});
  if (card.reading) return;
  await open.openBooks();
  const { situation } = surroundingsOf(open);
  const ruling = rulingOn(open, situation);
  const hasChanged = ruling.status !== "waiting" || !dequal(ruling.need, card.need);
  const isUndated = card.madeAt === undefined && !card.clock;
  if (ruling.status === "blocked" || isOutOfTime(open, situation.clock) || (hasChanged && isUndated))
    await open.store({ state: "lapsed", need: undefined });
  else if (hasChanged) await adjudicate(open, host.cup(), card.clock ? "approved" : "none");
}

async function release(open: OpenCard): Promise<void> {
  open.followActors();
  await startTurnFor(open.desk, open.card.intent);
  await adjudicate(open, open.host.cup());
}

export async function reviewCards(desk: Desk, state: "asking" | "queued" | "applied"): Promise<void> {
  for (const { id } of desk.inHand().filter(({ card }) => card.state === state)) {
    const open = OpenCard.at(desk, id);
    if (open?.card.state !== state) continue;
    if (state === "asking") await reviewQuestion(open);
    else if (state === "applied") await reviewOffers(open);
    else await release(open);
  }
}
