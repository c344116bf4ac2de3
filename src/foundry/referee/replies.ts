import { changesOf } from "../../engine/changes.ts";
import { undo } from "../../rules/game/undo.ts";
import { DiceShow } from "../dice-show.ts";
import { type Card, newCard, offerKey } from "../requests/card.ts";
import type { Reply } from "../requests/request.ts";
import { documentId } from "../stored-json.ts";
import { worldRules } from "../world-rules.ts";
import { readStage } from "../world/situation.ts";
import { adjudicate } from "./adjudicate.ts";
import { amended } from "./amendments.ts";
import { CaseFile } from "./case-file.ts";
import { followingActors } from "./following-actors.ts";

/** Carries a card on from wherever a referee left it. */
export async function resume(file: CaseFile): Promise<void> {
  await file.finish();
  if (file.card.state === "queued") await adjudicate(file, new DiceShow(), true);
}

/** Reverses the card's changes, and then leaves it as `next` says. */
async function reverse(file: CaseFile, next: Partial<Card> & Pick<Card, "state">): Promise<void> {
  const done = file.card.state === "applied" ? followingActors(file.card.changes, file.card.cast) : [];
  const { situation } = readStage(
    done.flatMap((change) => (change.of === "owner" ? [change.on, change.to] : change.on)),
    `${file.id}.undo${file.card.revision}`,
  );
  const { outcome, kept } = undo(worldRules(), situation, done);
  await file.store({
    ...next,
    kept,
    cast: { ...followingActors(file.card.cast, file.card.cast), ...file.card.cast },
    state: "applying",
    journal: { changes: changesOf(situation, outcome), then: next.state },
  });
  await resume(file);
}

/** What follows from a card keeps its audience. Its id comes from the offer, so that it cannot be made twice. */
async function takeOffer(file: CaseFile, index: number, show: DiceShow): Promise<void> {
  const offer = file.card.events[index];
  if (offer?.type !== "offered") return;
  const id = documentId(`${file.id}.${file.card.revision}.${offerKey(offer)}`);
  const intent = followingActors(offer.intent, file.card.cast);
  if (!game.messages.has(id)) await adjudicate(new CaseFile(id, file.audience, newCard({ intent })), show, true);
  await file.store({ taken: [...file.card.taken, offerKey(offer)] });
}

/** Carries out a reply whose sender has the right to it. One that does not fit the card's state does nothing. */
export async function answer(file: CaseFile, reply: Reply, show: DiceShow): Promise<void> {
  const { state, need, answers, throws } = file.card;
  switch (reply.do) {
    case "answer":
      if (!need || !("question" in need)) return;
      file.amend({ answers: [...answers, { question: need.question, answer: reply.answer }] });
      return adjudicate(file, show);
    case "throw":
      if (
        !need ||
        !("throw" in need) ||
        reply.thrown.purpose !== need.throw.purpose ||
        reply.thrown.by !== need.throw.by
      )
        return;
      file.amend({ throws: [...throws, reply.thrown] });
      return adjudicate(file, show);
    case "take":
      return takeOffer(file, reply.offer, show);
    case "run":
      return resume(file);
    case "apply":
      if (state !== "proposed" && state !== "undone" && state !== "cancelled") return;
      file.amend({ kept: [] });
      return adjudicate(file, show, true);
    case "cancel":
      return state === "proposed" || state === "asking" ? file.store({ state: "cancelled" }) : undefined;
    case "undo":
      return state === "applied" ? reverse(file, { state: "undone" }) : undefined;
    case "amend": {
      const next = amended(file.card, reply);
      if (!next || state === "refused" || state === "applying") return;
      if (reply.reask) file.amend({ answers: [] });
      if (state === "applied") return reverse(file, { state: "queued", intent: next, taken: [] });
      file.amend({ intent: next });
      return adjudicate(file, show, state !== "proposed");
    }
  }
}
