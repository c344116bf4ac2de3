import type { Clock } from "../../engine/clock.ts";
import { nextTurnEvent, type Progress, progressAfter, type Tracker, type TurnEvent } from "../../engine/progress.ts";
import type { Moment } from "../../engine/values.ts";
import { rerollsEachRound } from "../../rules/mechanics/initiative.ts";
import type { Intent } from "../../rules/model/intent.ts";
import { type Card, newCard } from "../../referee/card.ts";
import { EVERYONE } from "../core/compat.ts";
import { t, warn } from "../core/i18n.ts";
import { documentId } from "../core/stored-json.ts";
import { SYSTEM_ID } from "../core/system.ts";
import { worldRules } from "../core/world-rules.ts";
import { DiceShow } from "../dice/dice-show.ts";
import { participantOfCombatant, participantsIn } from "../world/participants.ts";
import { progressOf } from "../world/snapshot.ts";
import { adjudicate } from "./adjudicate.ts";
import { assertReferee } from "./claim.ts";
import { OpenCard } from "./open-card.ts";

/** Plays an intent of the referee's own. With a `name` it is played once, whichever referee comes to it. */
export async function upkeep(intent: Intent, name?: string, start: Partial<Card> = {}): Promise<void> {
  const id = name ? documentId(name) : foundry.utils.randomID();
  if (!game.messages.has(id))
    await adjudicate(new OpenCard(id, EVERYONE, newCard({ ...start, intent })), new DiceShow(), true);
}

/** A row with no creature behind it keeps its place in the order. */
function trackerOf({ round, turn, turns }: Combat.Implementation): Tracker {
  return { round, turn: turn ?? 0, order: turns.map((combatant) => participantOfCombatant(combatant)?.id ?? "") };
}

function withoutInitiative(combat: Combat.Implementation): string[] {
  return combat.turns
    .filter(({ initiative }) => initiative === null)
    .flatMap((combatant) => participantOfCombatant(combatant)?.id ?? []);
}

async function saveProgress(combat: Combat.Implementation, progress: Progress, turn?: number): Promise<void> {
  assertReferee();
  const flags = { [SYSTEM_ID]: { progress: JSON.stringify(progress) } };
  if (game.combats.has(combat.id ?? ""))
    await combat.update({ flags, ...(turn !== undefined && { turn }) }, { turnEvents: false });
}

/** Rolls whatever initiative the round needs. A new order opens on the first who is still in the fight. */
async function openRound(combat: Combat.Implementation, opened: Progress, name: string, clock: Clock): Promise<void> {
  const again = opened.round > 1 && rerollsEachRound(worldRules());
  const who = again ? clock.combatants : withoutInitiative(combat);
  if (!who.length && !game.messages.has(documentId(name))) return;
  await upkeep({ do: "initiative", who, again }, name, { clock });
  const first = Math.max(
    0,
    combat.turns.findIndex(({ isDefeated }) => !isDefeated),
  );
  await saveProgress(combat, opened, combat.round === opened.round ? first : undefined);
}

function nameOf({ combat, round }: Moment, event: TurnEvent): string {
  return [combat, round, event.do, "by" in event ? event.by : ""].join();
}

/** If the round before still waits for a spell's targets, this one takes over its question, and the deaths behind it. */
async function endRound(clock: Clock): Promise<void> {
  const intent = { do: "endRound" } as const;
  const message = game.messages.get(documentId(nameOf({ ...clock, round: clock.round - 1 }, intent)));
  const earlier = message && OpenCard.of(message);
  const waiting = earlier?.card.state === "asking" ? earlier : null;
  const { throws = [], answers = [] } = waiting?.card ?? {};
  await waiting?.store({ state: "cancelled" });
  await upkeep(intent, nameOf(clock, intent), { clock, throws, answers });
  if (waiting) warn(t("Notice.roundWaits"));
}

async function play(combat: Combat.Implementation, event: TurnEvent, progress: Progress): Promise<void> {
  const after = progressAfter(progress, event);
  const combatants = participantsIn(combat).map(({ id }) => id);
  const clock = { combat: combat.id ?? "", round: progress.round, combatants, begun: after.begun };
  const name = nameOf(clock, event);
  if (event.do === "openRound") await openRound(combat, after, name, clock);
  else if (!("by" in event)) await endRound(clock);
  else if (combatants.includes(event.by)) await upkeep(event, name, { clock });
}

/**
 * Plays every turn's start and end that the tracker has passed and the rules have not. Working from the stored
 * progress, and not from Foundry's turn events, is what makes rewinds, skips and reloads harmless.
 */
export async function catchUp(combat: Combat.Implementation): Promise<void> {
  const start = progressOf(combat);
  let progress = start;
  while (game.combats.has(combat.id ?? "") && combat.started) {
    const event = nextTurnEvent(progress, trackerOf(combat));
    if (!event) break;
    await play(combat, event, progress);
    progress = progressAfter(progress, event);
  }
  if (progress !== start) await saveProgress(combat, progress);
}
