import { changesOf, undo } from "../../rules/game/resolve.ts";
import { type Card, newCard, offerKey } from "../../referee/card.ts";
import type { Reply } from "../../referee/request.ts";
import { documentId } from "../core/stored-json.ts";
import { worldRules } from "../core/world-rules.ts";
import { DiceShow } from "../dice/dice-show.ts";
import { readSnapshot } from "../world/snapshot.ts";
import { adjudicate } from "./adjudicate.ts";
import { amended } from "./amendments.ts";
import { followingActors } from "./following-actors.ts";
import { OpenCard } from "./open-card.ts";

/** Carries a card on from wherever a referee left it. */
export async function resume(open: OpenCard): Promise<void> {
  await open.finish();
  if (open.card.state === "queued") await adjudicate(open, new DiceShow(), true);
}

/** Reverses the card's changes, and then leaves it as `next` says. */
async function reverse(open: OpenCard, next: Partial<Card> & Pick<Card, "state">): Promise<void> {
  const done = open.card.state === "applied" ? followingActors(open.card.changes, open.card.cast) : [];
  const { situation } = readSnapshot(
    done.flatMap((change) => (change.of === "owner" ? [change.on, change.to] : change.on)),
    `${open.id}.undo${open.card.revision}`,
  );
  const { outcome, kept } = undo(worldRules(), situation, done);
  await open.store({
    ...next,
    kept,
    cast: { ...followingActors(open.card.cast, open.card.cast), ...open.card.cast },
    state: "applying",
    journal: { changes: changesOf(situation, outcome), then: next.state },
  });
  await resume(open);
}

/** What follows from a card keeps its audience. Its id comes from the offer, so that it cannot be made twice. */
async function takeOffer(open: OpenCard, index: number, show: DiceShow): Promise<void> {
  const offer = open.card.events[index];
  if (offer?.type !== "offered") return;
  const id = documentId(`${open.id}.${open.card.revision}.${offerKey(offer)}`);
  const intent = followingActors(offer.intent, open.card.cast);
  if (!game.messages.has(id)) await adjudicate(new OpenCard(id, open.audience, newCard({ intent })), show, true);
  await open.store({ taken: [...open.card.taken, offerKey(offer)] });
}

/** Carries out a reply whose sender has the right to it. One that does not fit the card's state does nothing. */
export async function answer(open: OpenCard, reply: Reply, show: DiceShow): Promise<void> {
  const { state, need, answers, throws } = open.card;
  switch (reply.do) {
    case "answer":
      if (!need || !("question" in need)) return;
      open.amend({ answers: [...answers, { question: need.question, answer: reply.answer }] });
      return adjudicate(open, show);
    case "throw":
      if (
        !need ||
        !("throw" in need) ||
        reply.thrown.purpose !== need.throw.purpose ||
        reply.thrown.by !== need.throw.by
      )
        return;
      open.amend({ throws: [...throws, reply.thrown] });
      return adjudicate(open, show);
    case "take":
      return takeOffer(open, reply.offer, show);
    case "run":
      return resume(open);
    case "apply":
      if (state !== "proposed" && state !== "undone" && state !== "cancelled") return;
      open.amend({ kept: [] });
      return adjudicate(open, show, true);
    case "cancel":
      return state === "proposed" || state === "asking" ? open.store({ state: "cancelled" }) : undefined;
    case "undo":
      return state === "applied" ? reverse(open, { state: "undone" }) : undefined;
    case "amend": {
      const next = amended(open.card, reply);
      if (!next || state === "refused" || state === "applying") return;
      if (reply.reask) open.amend({ answers: [] });
      if (state === "applied") return reverse(open, { state: "queued", intent: next, taken: [] });
      open.amend({ intent: next });
      return adjudicate(open, show, state !== "proposed");
    }
  }
}
