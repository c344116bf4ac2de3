/** What must wait for what. */
import type { Change } from "../engine/changes.ts";
import { has } from "../engine/conditions.ts";
import type { Situation } from "../engine/situation.ts";
import type { Card } from "./card.ts";
import type { Desk } from "./desk.ts";
import type { OpenCard } from "./open-card.ts";
import { askedOf } from "../engine/dice.ts";

export function combatOf({ clock, madeAt }: Card): string | undefined {
  return (clock ?? madeAt)?.combat;
}

/** A correction's question is the GM's own, and holds nothing up. */
export function questionsIn(desk: Desk, combat: string | undefined): Card[] {
  const cards = desk.inHand().map(({ card }) => card);
  return cards.filter((card) => card.state === "asking" && !card.reading && combatOf(card) === combat);
}

/** A combat that has been ended goes on for as long as its last round's end has a question open. */
export function combatsGoingOn(desk: Desk): string[] {
  const closing = desk.inHand().flatMap(({ card }) => (card.state === "asking" ? (card.clock?.combat ?? []) : []));
  return [...new Set([...desk.host.combatIds(), ...closing])];
}

/**
 * Once the tracker has left a round whose questions are still open, an action belongs to the next. It goes ahead,
 * unless it would undo what was already due, or begin something that the old round's end would cut short.
 */
export function mustWait({ desk, host, card }: OpenCard, situation: Situation, writes: readonly Change[]): boolean {
  if (card.reading) return false;
  if (card.intent.do === "endCombat") return questionsIn(desk, combatOf(card)).some(({ clock }) => clock);
  const { clock } = situation;
  const isUpkeep = card.clock !== undefined || card.intent.do === "settle" || card.intent.do === "setHp";
  const combat = clock && !isUpkeep ? host.combat(clock.combat) : null;
  if (!clock || !combat || combat.tracker.round <= clock.round) return false;
  // An action that was asked its own question in time is one of those that the round waits for.
  const questions = card.state === "asking" ? [] : questionsIn(desk, combat.id);
  const asked = questions.flatMap(({ need }) => (need ? askedOf(need) : []));
  const isDue = (id: string): boolean => {
    const creature = situation.creatures.get(id);
    return asked.includes(id) || (creature !== undefined && has(creature, "casting"));
  };
  return (
    questions.length > 0 &&
    writes.some((change) => isDue(change.on) || (change.of === "condition" && change.after?.lapses !== undefined))
  );
}
