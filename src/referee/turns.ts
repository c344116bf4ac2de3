import type { Clock } from "../engine/clock.ts";
import type { Progress } from "../engine/progress-schema.ts";
import { isAheadOfItsRow, nextTurnEvent, progressAfter, type Tracker, type TurnEvent } from "../engine/progress.ts";
import type { Moment } from "../engine/values.ts";
import { RULEBOOK } from "../rules/game/rulebook.ts";
import { rerollsEachRound } from "../rules/mechanics/initiative.ts";
import type { Intent } from "../rules/model/intent.ts";
import { MOST_ROUNDS_UNASKED } from "../rules/time/perils.ts";
import { needsTurnStartFirst } from "../rules/time/upkeep.ts";
import { adjudicate } from "./adjudicate.ts";
import { type Card, newCard } from "./card.ts";
import type { Desk } from "./desk.ts";
import type { CombatState } from "./host.ts";
import { OpenCard } from "./open-card.ts";
import { questionsIn } from "./order.ts";
import { countRounds, takeBackRounds } from "./time-fights.ts";

/** The most that the GM can ask to have played one by one. */
export const MOST_ROUNDS_PLAYED = 100;

/** Plays an intent of the referee's own. With a `name` it is played once, whichever referee comes to it. */
export async function upkeep(desk: Desk, intent: Intent, name?: string, start: Partial<Card> = {}): Promise<void> {
  const { host } = desk;
  const id = host.idFor(name);
  // A player could post a message under the id first.
  if (!host.message(id)?.card)
    await adjudicate(new OpenCard(desk, id, newCard({ readers: "all", ...start, intent })), host.cup(), "approved");
}

/** Rolls whatever initiative the round needs. A new order opens on the first who is still in the fight. */
async function openRound(desk: Desk, combat: CombatState, opened: Progress, name: string, clock: Clock): Promise<void> {
  const { host } = desk;
  const again = opened.round > 1 && rerollsEachRound(host.rules());
  const who = again ? clock.combatants : combat.withoutInitiative;
  if (!who.length && !host.message(host.idFor(name))) return;
  await upkeep(desk, { do: "initiative", who, again }, name, { clock });
  const now = host.combat(combat.id);
  if (now)
    await host.saveProgress(
      now.id,
      opened,
      now.tracker.round === opened.round ? { turn: now.firstStanding } : undefined,
    );
}

function nameOf({ combat, round }: Moment, event: TurnEvent): string {
  return [combat, round, event.do, "by" in event ? event.by : ""].join();
}

/** Says whether the rules may go on past it. A round ends only when its questions, and those of its end, are settled. */
async function play(desk: Desk, combat: CombatState, event: TurnEvent, progress: Progress): Promise<boolean> {
  const after = progressAfter(progress, event);
  const combatants = combat.tracker.order.filter(Boolean);
  const clock = { combat: combat.id, round: progress.round, combatants, begun: after.begun };
  const name = nameOf(clock, event);
  if (event.do === "openRound") await openRound(desk, combat, after, name, clock);
  else if (!("by" in event)) {
    if (!questionsIn(desk, clock).length) await upkeep(desk, { do: "endRound" }, name, { clock });
    return !questionsIn(desk, clock).length;
  } else await upkeep(desk, event, name, { clock });
  return true;
}

/** Whoever acts in their side's phase before the tracker reaches their row starts their turn by it. */
export async function startTurnFor(desk: Desk, intent: Intent): Promise<void> {
  const { host } = desk;
  if (!("by" in intent) || !RULEBOOK.intentRules[intent.do].takesAction) return;
  const creature = host.creature(intent.by);
  if (!creature || !needsTurnStartFirst(RULEBOOK, host.rules(), creature, intent)) return;
  for (const combat of host.combatIds().flatMap((id) => host.combat(id) ?? [])) {
    const { id, started, progress, tracker } = combat;
    if (!started || !progress || !isAheadOfItsRow(progress, tracker, intent.by)) continue;
    const event = { do: "startTurn", by: intent.by } as const;
    await play(desk, combat, event, progress);
    await host.saveProgress(id, progressAfter(progress, event));
  }
}

/** A combat that is ended while its round waits for a question still has that round's end. */
export async function endLastRound(desk: Desk, { id, tracker, progress }: CombatState): Promise<void> {
  if (!progress?.opened || tracker.round <= progress.round) return;
  const clock = { combat: id, round: progress.round, combatants: tracker.order.filter(Boolean), begun: progress.begun };
  await upkeep(desk, { do: "endRound" }, nameOf(clock, { do: "endRound" }), { clock });
}

/** As if everything before the tracker's present turn had been played. */
function progressAt({ round, turn, order }: Tracker): Progress {
  return {
    round,
    opened: true,
    begun: order.slice(0, turn + 1).filter(Boolean),
    ended: order.slice(0, turn).filter(Boolean),
  };
}

/** The GM is told once for each round that the tracker is moved to. */
function isNews(desk: Desk, { id, tracker }: CombatState): boolean {
  const isTold = desk.toldOf.get(id) === tracker.round;
  desk.toldOf.set(id, tracker.round);
  return !isTold;
}

/**
 * Plays every turn's start and end that the tracker has passed and the rules have not. Working from the stored
 * progress, and not from the host's turn events, is what makes rewinds, skips and reloads harmless.
 */
export async function catchUp(desk: Desk, id: string): Promise<void> {
  const { host } = desk;
  let combat = host.combat(id);
  if (!combat?.started) return;
  const start = combat.progress;
  if (!start) {
    await host.saveProgress(id, progressAt(combat.tracker));
    host.notify({ about: "progressUnreadable" });
    return;
  }
  let progress = start;
  while (combat?.started) {
    const { tracker } = combat;
    await countRounds(host, combat, progress.round);
    if (tracker.round - progress.round > MOST_ROUNDS_UNASKED && desk.allowed.get(id) !== tracker.round) {
      if (isNews(desk, combat)) host.notify({ about: "leap", combat: id, from: progress.round, to: tracker.round });
      break;
    }
    const event = nextTurnEvent(progress, tracker);
    if (!event) {
      desk.toldOf.delete(id);
      break;
    }
    if (!(await play(desk, combat, event, progress))) {
      // The question that a round's end has just raised speaks for itself.
      const isOld = progress === start;
      if (isNews(desk, combat) && (isOld || !host.message(host.idFor(nameOf({ combat: id, ...progress }, event)))))
        host.notify({ about: "roundWaits" });
      break;
    }
    progress = progressAfter(progress, event);
    combat = host.combat(id);
  }
  if (progress !== start && combat) await host.saveProgress(id, progress);
}

/** The GM's answer when the tracker has leapt ahead: play those rounds, or go back to where the rules are. */
export async function leap(desk: Desk, id: string, to: number, play: boolean): Promise<void> {
  const { progress, tracker } = desk.host.combat(id) ?? {};
  if (!progress || tracker?.round !== to) return;
  desk.toldOf.delete(id);
  if (play && to - progress.round <= MOST_ROUNDS_PLAYED) desk.allowed.set(id, to);
  else {
    const turn = Math.max(0, tracker.order.indexOf(progress.begun.at(-1) ?? ""));
    await desk.host.saveProgress(id, progress, { round: progress.round, turn });
    await takeBackRounds(desk.host, to - progress.round);
  }
}
