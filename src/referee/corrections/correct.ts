/** Plays a card's changed intent as things then stood, and applies the difference to the present. */
import type { Block } from "../../engine/block.ts";
import { type Change, factOf } from "../../engine/changes.ts";
import type { Dice, Need } from "../../engine/dice.ts";
import type { RecordedDice } from "../../engine/recorded-dice.ts";
import { withIds } from "../../engine/renaming.ts";
import type { Situation } from "../../engine/situation.ts";
import type { Id } from "../../engine/values.ts";
import { changesOf, revise } from "../../rules/game/resolve.ts";
import type { Rules } from "../../rules/model/declared.ts";
import type { GameEvent, Result } from "../../rules/model/events.ts";
import type { Intent } from "../../rules/model/intent.ts";
import type { Past } from "./as-it-stood.ts";
import { goneBlock, pointlessBlock, staleBlock, stillDue } from "./lateness.ts";
import { idsFor, revisionOf } from "./matching.ts";
import { playAgain } from "./play-again.ts";
import { fallenIn, type Reading, readingOf, rulesIn } from "./reading.ts";
import { eventsOf, tollOf } from "./telling.ts";

export type { Past };

export type Correction =
  /** Nothing changes. */
  | { readonly status: "blocked"; readonly block: Block }
  /** Get the die or the answer, and call again. */
  | { readonly status: "waiting"; readonly need: Need; readonly events: readonly GameEvent[] }
  | {
      readonly status: "resolved";
      readonly result: Result;
      readonly events: readonly GameEvent[];
      /** From the present to the corrected present, settled. */
      readonly writes: readonly Change[];
      /** The card's net changes, after any cap: what a later Undo or correction reverses. */
      readonly changes: readonly Change[];
      /** What could not be put right, to be named on the card. */
      readonly kept: readonly Change[];
      readonly reading: Reading;
    };

/** Hit points are counted from where the card first found them, which is also as high as its Undo may lift them. */
function fromFirstFound(change: Change, earlier: readonly Change[]): Change {
  if (change.of !== "creature" || change.field !== "hp") return change;
  const before = Number(earlier.find((other) => factOf(other) === factOf(change))?.before ?? change.before);
  return { ...change, before, after: before + change.after - change.before };
}

/** The creatures and the items that have taken part in the card, under any intent. */
function partsIn({ creatures, beside = [] }: Reading): Id[] {
  return creatures.flatMap(({ id, items = [] }) =>
    beside.includes(id) ? [] : [id, ...items.flatMap((item) => item.id ?? [])],
  );
}

/** `rules` are the present's, by which it is settled. The reading has those by which it is played. */
export function correct(
  rules: Rules,
  now: Situation,
  past: Past,
  intent: Intent,
  dice: Dice & Partial<Pick<RecordedDice, "answered">>,
): Correction {
  const rulesThen = past.reading.partial ? rules : rulesIn(past.reading, rules.criticalRows);
  const early = goneBlock(intent, now) ?? staleBlock(rulesThen, past, intent, now);
  if (early) return { status: "blocked", block: early };
  const { read, start, resolution } = playAgain(rulesThen, past, now, intent, dice);
  if (resolution.status === "blocked") return resolution;
  if (resolution.status === "waiting") return { status: "waiting", need: resolution.need, events: resolution.events };

  const played = changesOf(start, resolution);
  const [wanted, told] = withIds([played, resolution.events] as const, idsFor(played, past, now));
  const revision = revisionOf(past.changes, wanted, now);
  const late = pointlessBlock(intent, past, now, told, revision.made);
  if (late) return { status: "blocked", block: late };

  const revised = revise(rules, now, { ...revision, made: stillDue(revision.made, past, read, now) });
  const events = eventsOf(told, wanted, revised);
  const toll = tollOf(events, past.reading.toll, told, revised.outcome.events);
  const reading = readingOf(
    rulesThen,
    read,
    intent,
    resolution,
    dice.answered,
    past.reading.partial ? [] : partsIn(past.reading),
  );
  return {
    status: "resolved",
    result: resolution.result,
    events: toll && fallenIn(events).length ? [...events, ...toll.events] : events,
    writes: changesOf(now, revised.outcome),
    changes: revised.changes.map((change) => fromFirstFound(change, [...past.changes, ...wanted])),
    kept: [...new Map(revised.kept.map((change) => [factOf(change), change])).values()],
    reading: { ...reading, ...(toll && { toll }) },
  };
}
