/** What must wait for what. */
import { type Change, isBeginning } from "../engine/changes.ts";
import { ruleOf } from "../engine/conditions.ts";
import { askedOf } from "../engine/dice.ts";
import type { Situation } from "../engine/situation.ts";
import type { Id, Moment } from "../engine/values.ts";
import { RULEBOOK } from "../rules/game/rulebook.ts";
import type { Condition } from "../rules/model/condition.ts";
import type { Creature } from "../rules/model/creature.ts";
import type { Card } from "./card.ts";
import type { Desk } from "./desk.ts";
import type { OpenCard } from "./open-card.ts";

export function combatOf({ clock, madeAt }: Card): string | undefined {
  return (clock ?? madeAt)?.combat;
}

/** A correction's question is the GM's own, and holds nothing up. */
function openQuestions(desk: Desk): Card[] {
  return desk.inHand().flatMap(({ card }) => (card.state === "asking" && !card.reading ? card : []));
}

/** Those of a round, or of an earlier one of its combat. */
export function questionsIn(desk: Desk, until: Moment): Card[] {
  return openQuestions(desk).filter((card) => {
    const asked = card.clock ?? card.madeAt;
    return asked?.combat === until.combat && asked.round <= until.round;
  });
}

/** A combat that has been ended goes on for as long as its last round's end has a question open. */
export function combatsGoingOn(desk: Desk): string[] {
  const closing = desk.inHand().flatMap(({ card }) => (card.state === "asking" ? (card.clock?.combat ?? []) : []));
  return [...new Set([...desk.host.combatIds(), ...closing])];
}

/** The tracker has left its round, or the combat has been ended, and a question is all that keeps the rules there. */
function isOverdue({ host }: Desk, { clock, madeAt }: Card): boolean {
  const asked = clock ?? madeAt;
  const combat = asked && host.combat(asked.combat);
  return combat ? combat.started && combat.tracker.round > Math.max(1, asked.round) : clock !== undefined;
}

/** The questions that fell due before this action was asked for. */
function questionsBefore({ desk, card }: OpenCard): Card[] {
  const isUpkeep = card.clock !== undefined || ["settle", "setHp", "endCombat"].includes(card.intent.do);
  if (isUpkeep || card.reading) return [];
  const isLate = card.state !== "asking" || !isOverdue(desk, card);
  return openQuestions(desk).filter((other) => other.clock ?? (isLate && isOverdue(desk, other)));
}

function isAsked(questions: readonly Card[], id: Id): boolean {
  return questions.some(({ need }) => need && askedOf(need) === id);
}

/** Those whose spells should have resolved by now. */
function dueCasters(open: OpenCard, questions: readonly Card[], { creatures }: Situation): Creature[] {
  const overdue = questions.filter((card) => isOverdue(open.desk, card)).map(combatOf);
  const dueIn = open.host.rules().spellsResolve === "endOfRound" ? overdue : [];
  return [...creatures.values()].filter(({ id, conditions }) =>
    conditions.some(
      ({ name, lapses }) => name === "casting" && (isAsked(questions, id) || (lapses && dueIn.includes(lapses.combat))),
    ),
  );
}

/** An action comes after a spell that was already due, so it does not find that spell there to interrupt. */
export function pastDueSpells(open: OpenCard, situation: Situation): Situation {
  const questions = questionsBefore(open);
  const casters = questions.length ? dueCasters(open, questions, situation) : [];
  if (!casters.length) return situation;
  const done = casters.map((caster) => ({
    ...caster,
    conditions: caster.conditions.filter(({ name }) => name !== "casting"),
  }));
  return {
    ...situation,
    creatures: new Map([...situation.creatures, ...done.map((caster) => [caster.id, caster] as const)]),
  };
}

function endsWithATurnOrRound({ name, lapses }: Condition): boolean {
  return lapses !== undefined || ruleOf(RULEBOOK, name).endsOn?.includes("turnStart") === true;
}

function stopsASpell({ name }: Condition): boolean {
  return name === "casting" || ruleOf(RULEBOOK, name).forbids?.includes("attack") === true;
}

/**
 * An action goes ahead while earlier questions are open, unless it would fell a caster whose spell is due, change
 * someone whose save is, or begin something that the rules would cut short as they catch up.
 */
export function mustWait(open: OpenCard, writes: readonly Change[]): boolean {
  const { desk, host, card } = open;
  if (card.intent.do === "endCombat" && !card.reading)
    return openQuestions(desk).some(({ clock }) => clock && clock.combat === combatOf(card));
  const questions = questionsBefore(open);
  if (!questions.length) return false;
  const { situation } = host.look(writes.map(({ on }) => on));
  const casters = dueCasters(open, questions, situation).map(({ id }) => id);
  const overdue = questions.filter((other) => combatOf(other) === situation.clock?.combat && isOverdue(desk, other));
  return writes.some((change) => {
    const begun = isBeginning(change) ? change.after : null;
    if (begun && overdue.length && endsWithATurnOrRound(begun)) return true;
    return casters.includes(change.on) ? begun !== null && stopsASpell(begun) : isAsked(overdue, change.on);
  });
}
