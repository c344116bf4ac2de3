/** Resolves a card's action, as far as it can go without a person. */
import type { Block } from "../engine/block.ts";
import type { Change } from "../engine/changes.ts";
import type { Need, Throw } from "../engine/dice.ts";
import { SECONDS_PER_ROUND } from "../engine/durations.ts";
import { RecordedDice } from "../engine/recorded-dice.ts";
import type { Situation } from "../engine/situation.ts";
import { resolveDeal } from "../rules/campaign/resolve-deal.ts";
import { changesOf, resolve } from "../rules/game/resolve.ts";
import { diceRuleOf, isDeal } from "../rules/game/rulebook.ts";
import type { Keeping } from "../rules/model/almanac.ts";
import type { GameEvent, Result } from "../rules/model/events.ts";
import type { Intent } from "../rules/model/intent.ts";
import type { TimeChange } from "./card.ts";
import { correct } from "./corrections/correct.ts";
import { underTheMaximum } from "./corrections/maximum.ts";
import { type Reading, readingOf } from "./corrections/reading.ts";
import type { Cup, View } from "./host.ts";
import type { OpenCard } from "./open-card.ts";
import { furtherRound, timeChangeOf } from "./time-record.ts";
import { timeBlock } from "./time-view.ts";
import { watchersOf } from "./watchers.ts";

export interface Resolved {
  readonly status: "resolved";
  readonly result: Result;
  readonly events: readonly GameEvent[];
  /** The action's whole effect, and what of it is still to be written. */
  readonly changes: readonly Change[];
  readonly writes: readonly Change[];
  readonly kept: readonly Change[];
  readonly reading: Reading | undefined;
  readonly time?: TimeChange | undefined;
}

export type Ruling =
  | Resolved
  | { readonly status: "blocked"; readonly block: Block }
  | {
      readonly status: "waiting";
      readonly need: Need;
      readonly events: readonly GameEvent[];
      readonly keeping?: Keeping | undefined;
    };

/** A card that has been played before is played again as things stood then. */
function playedOn({ host, card, books }: OpenCard, situation: Situation): Ruling {
  const { intent, throws, answers, reading, was } = card;
  const rules = host.rules();
  const dice = new RecordedDice(throws, answers);
  if (reading)
    return correct(
      rules,
      situation,
      { reading, changes: underTheMaximum(reading, was?.changes ?? [], situation) },
      intent,
      dice,
    );
  const resolution =
    books && isDeal(intent)
      ? resolveDeal(rules, situation, books, intent, dice)
      : resolve(rules, situation, intent, dice);
  if (resolution.status !== "resolved") return resolution;
  const { result, events } = resolution;
  const changes = changesOf(situation, resolution);
  const read =
    intent.do === "initiative" || isDeal(intent) || situation.keeping
      ? undefined
      : readingOf(rules, situation, intent, resolution, dice.answered);
  const time = timeChangeOf(host, intent, situation, resolution);
  return { status: "resolved", result, events, changes, writes: changes, kept: [], reading: read, time };
}

export function rulingOn(open: OpenCard, situation: Situation): Ruling {
  const block = timeBlock(open);
  if (block) return { status: "blocked", block };
  const ruling = playedOn(open, situation);
  const isFurtherRound = ruling.status === "resolved" && open.card.intent.do === "round" && !open.card.was;
  return isFurtherRound ? { ...ruling, time: furtherRound(open.host) } : ruling;
}

/** Time that has reached a person's die passes up to the round before it. Null if none would. */
function pausedBefore({ card: { intent } }: OpenCard, { time }: Situation, reached?: Keeping): Intent | null {
  if (intent.do !== "passTime" || time === undefined || !reached) return null;
  const pauseAt = reached.almanac.now - SECONDS_PER_ROUND;
  return pauseAt > time ? { ...intent, pauseAt } : null;
}

/** The GM who corrects a card is not kept waiting for anyone's dice. */
function isThrownByHand({ host, card }: OpenCard, { purpose, by }: Throw): boolean {
  const isCalled = card.intent.do === "callSave" && card.intent.ownDice === true;
  const usual = host.customs().followUpDice;
  const followUpDice = isCalled && usual === "referee" && purpose === "save" ? "players" : usual;
  if (followUpDice === "referee" || card.was || diceRuleOf({ purpose })?.refereesOwn) return false;
  return followUpDice === "everyone" || host.users().some((user) => !user.isGM && user.owns(by));
}

/** Resolves again and again, throwing each die that is the referee's, until it is done or needs a person. */
export async function playOut(open: OpenCard, view: View, cup: Cup): Promise<Ruling> {
  for (;;) {
    const ruling = rulingOn(open, view.situation);
    if (ruling.status !== "waiting") return ruling;
    const { need, events } = ruling;
    const { throws, answers } = open.card;
    if ("throw" in need && !isThrownByHand(open, need.throw)) {
      const soFar = { ...open.card, events, ...view.namesIn([open.card.intent, need]) };
      const thrown = await cup.roll(need.throw, watchersOf(soFar, open.host.users(), need.throw));
      if (!thrown) return { status: "blocked", block: { reason: "unreadable", on: need.throw.by, final: true } };
      open.amend({ throws: [...throws, thrown] });
    } else if ("question" in need && need.found) {
      open.amend({ answers: [...answers, { question: need.question, answer: need.found }] });
    } else if ("question" in need && need.question.ask === "engage") {
      const { question } = need;
      open.amend({
        answers: [...answers, { question, answer: open.host.mayEngage(question.by, question.other ?? "") }],
      });
    } else {
      const intent = pausedBefore(open, view.situation, ruling.keeping);
      if (!intent) return ruling;
      open.amend({ intent });
    }
  }
}
