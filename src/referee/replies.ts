import type { Answer, Thrown } from "../engine/dice.ts";
import type { Id } from "../engine/values.ts";
import { worthOfAward } from "../rules/actions/experience.ts";
import { concernedBy } from "../rules/game/offers.ts";
import { changesOf, undo } from "../rules/game/resolve.ts";
import { isDeal, RULEBOOK } from "../rules/game/rulebook.ts";
import type { GameEvent } from "../rules/model/events.ts";
import type { Intent } from "../rules/model/intent.ts";
import { passesTime } from "../rules/time/passes-time.ts";
import { adjudicate, type Leave } from "./adjudicate.ts";
import { amended, type Amendment, isAmendable } from "./amend.ts";
import { accountOf } from "./account.ts";
import { type CardState, isSkipped, newCard, offerKey } from "./card.ts";
import { underTheMaximum } from "./corrections/maximum.ts";
import { blankReading } from "./corrections/reading.ts";
import { ofPresentFlames } from "./flame-undo.ts";
import type { Cup } from "./host.ts";
import { offerNow, reviewOffers } from "./lapses.ts";
import { OpenCard } from "./open-card.ts";
import { isUnrevealed } from "./hoards.ts";
import { meetingSteps } from "./meetings.ts";
import type { Reply } from "./request.ts";
import { askedAfresh, begunSince, timeBack } from "./time-undo.ts";
import { watchersOf } from "./watchers.ts";

const NOT_APPLIED: readonly CardState[] = ["proposed", "undone", "cancelled", "lapsed"];

async function reverse(open: OpenCard): Promise<void> {
  const { host, card } = open;
  const view = host.look(
    card.changes.flatMap((change) => (change.of === "owner" ? [change.on, change.to] : change.on)),
    `${open.id}.undo${card.revision}`,
  );
  const { changes, outlived } = ofPresentFlames(card, view.situation);
  const undoing = undo(host.rules(), view.situation, underTheMaximum(card.reading, changes, view.situation));
  const [outcome, kept] = [undoing.outcome, [...undoing.kept, ...outlived]];
  // Half an Undo of a deal would make coins or things out of nothing.
  const [stuck] = isDeal(card.intent) ? kept : [];
  if (stuck)
    return open.store({
      declined: { intent: card.intent, block: { reason: "spentSince", on: stuck.on, final: true } },
    });
  const writes = changesOf(view.situation, outcome);
  const isSeen = (event: GameEvent): boolean =>
    "condition" in event
      ? writes.some((change) => "id" in change && change.id === event.condition.id)
      : event.type === "died";
  const aftermath = outcome.events.filter(isSeen);
  const { time } = card;
  await open.store({
    state: "applying",
    journal: time
      ? { changes: [...writes, ...begunSince(host, time, writes)], time: timeBack(host, time), then: "undone" }
      : { changes: writes, then: "undone" },
    was: accountOf(card),
    kept,
    aftermath: aftermath.length ? aftermath : undefined,
    declined: undefined,
    missed: undefined,
    cast: { ...view.namesIn(aftermath).cast, ...card.cast },
  });
  await open.finish();
}

/** What a party makes of an offer. A hoard or an award that no party can take stays on offer. */
function takenBy({ host }: OpenCard, offered: Intent, party: Id | undefined): Intent | null {
  if (offered.do !== "takeHoard" && !(offered.do === "award" && party)) return offered;
  if (!party || !host.creature(party)?.profile.isParty) return null;
  if (offered.do === "takeHoard") return { ...offered, party };
  const { creatures } = host.look(concernedBy(offered)).situation;
  return { do: "keepXp", party, xp: worthOfAward(RULEBOOK, creatures, offered) };
}

/** What follows from a card keeps its readers. Its id comes from the offer, so that it cannot be made twice. */
async function takeOffer(
  open: OpenCard,
  { offer: index, party }: Extract<Reply, { do: "take" }>,
  cup: Cup,
): Promise<void> {
  const { desk, host, card } = open;
  const offer = card.events[index];
  if (offer?.type !== "offered") return;
  const id = host.idFor(`${open.id}.${offerKey(offer)}`);
  if (!host.message(id)?.card) {
    const offered = offerNow(open, offer);
    if (!offered) return reviewOffers(open);
    const intent = takenBy(open, offered, party);
    if (!intent) return;
    await adjudicate(new OpenCard(desk, id, newCard({ intent, readers: card.readers })), cup, "now");
  }
  await open.store({ taken: [...card.taken, offerKey(offer)] });
}

/** A turn's event needs no approval, and the GM has given it to what they overrode. */
function leaveOnAnswer({ card }: OpenCard): Leave {
  return card.clock || card.intent.override ? "approved" : "none";
}

async function meetNeed(open: OpenCard, given: { answer: Answer } | Thrown, cup: Cup): Promise<void> {
  const { need, answers, throws } = open.card;
  if (need && "question" in need && "answer" in given)
    open.amend({ answers: [...answers, { question: need.question, answer: given.answer }] });
  else if (
    need &&
    "throw" in need &&
    "faces" in given &&
    given.purpose === need.throw.purpose &&
    given.by === need.throw.by
  )
    open.amend({ throws: [...throws, given] });
  else return;
  await adjudicate(open, cup, leaveOnAnswer(open));
}

async function cancel(open: OpenCard, cup: Cup): Promise<void> {
  const { state, need, was, intent } = open.card;
  if (state === "asking" && was) return open.revert();
  if (state === "asking" && need && isSkipped(open.card)) {
    const given =
      "throw" in need
        ? await cup.roll(need.throw, watchersOf(open.card, open.host.users(), need.throw))
        : { answer: false };
    if (given) return meetNeed(open, given, cup);
  }
  if (state === "proposed" || state === "asking" || (state === "queued" && intent.do !== "endCombat"))
    await open.store({ state: "cancelled", need: undefined });
}

/** An action that was never played is played in the present, and any question that it asks is a new one. */
function playAfresh(open: OpenCard, cup: Cup, leave: Leave): Promise<void> {
  if (!open.card.reading && !open.card.clock) open.amend({ madeAt: undefined });
  // Whatever moved the clock the first time, it is the GM who asks now.
  const { intent } = open.card;
  if (intent.do === "passTime") open.amend({ intent: askedAfresh(intent) });
  return adjudicate(open, cup, leave);
}

async function amend(open: OpenCard, amendment: Amendment, cup: Cup): Promise<void> {
  const { card } = open;
  const intent = isAmendable(card) && amended(card, amendment);
  if (!intent) return;
  if ((isDeal(intent) || passesTime(intent)) && card.state === "applied") return;
  const reading = card.state === "applied" ? (card.reading ?? blankReading(open.host.rules(), open.id)) : card.reading;
  // An answer that is taken back does not stand while the new one is awaited.
  if (amendment.reask && card.state === "applied") {
    await reverse(open);
    if (open.card.state !== "undone") return;
  }
  open.amend({
    intent,
    reading,
    ...(amendment.reask && { answers: [] }),
    ...(open.card.state === "applied" && { was: accountOf(card) }),
  });
  await playAfresh(open, cup, card.state === "proposed" ? "none" : "approved");
}

/** Carries out a reply whose sender has the right to it. One that does not fit the card's state does nothing. */
export async function answer(open: OpenCard, reply: Reply, cup: Cup): Promise<void> {
  const { state } = open.card;
  switch (reply.do) {
    case "answer":
      return meetNeed(open, reply, cup);
    case "throw":
      return meetNeed(open, reply.thrown, cup);
    case "take":
      return takeOffer(open, reply, cup);
    case "run":
      return state === "queued" ? adjudicate(open, cup, "now") : open.finish();
    case "apply":
      return NOT_APPLIED.includes(state) ? playAfresh(open, cup, "now") : undefined;
    case "cancel":
      return cancel(open, cup);
    case "undo":
      return state === "applied" ? reverse(open) : undefined;
    case "reveal":
      return isUnrevealed(open.card) ? open.store({ state, readers: "all" }) : undefined;
    case "meet":
      return meetingSteps(open.card).includes(reply.step)
        ? open.store({ taken: [...open.card.taken, reply.step] })
        : undefined;
    case "amend":
      return amend(open, reply, cup);
  }
}
