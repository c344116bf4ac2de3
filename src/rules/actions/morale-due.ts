import type { Action, ConditionRules } from "../../engine/action.ts";
import type { Clock } from "../../engine/clock.ts";
import { has } from "../../engine/conditions.ts";
import type { Draft } from "../../engine/drafts.ts";
import { idsOf, including, shortList } from "../../engine/lists.ts";
import { baseOf } from "../base/games.ts";
import { conditionBlock, isDefeated, sideOf } from "../mechanics/condition-effects.ts";
import type { Creature } from "../model/creature.ts";

export const FEARLESS = 12;

/** Having passed this many checks in one combat, a creature makes no more. */
const STEADFAST = 2;

/** Those who cannot run, or run already, make no check. Surprise is over too soon to count. */
export function mayBreak(book: ConditionRules, creature: Creature): boolean {
  if ((creature.profile.morale ?? FEARLESS) >= FEARLESS || isDefeated(book, creature)) return false;
  return !has(creature, "panicked") && !conditionBlock(book, creature, "move", "surprised");
}

export function owesMoraleCheck(book: ConditionRules, creature: Creature): boolean {
  return mayBreak(book, creature) && !isSteadfast(creature);
}

function isAlike({ profile: a }: Creature, { profile: b }: Creature): boolean {
  return a.hitDice === b.hitDice && a.size === b.size && a.humanoid === b.humanoid && a.undead === b.undead;
}

export type Band<Member> = [Member, ...Member[]];

/** Only creatures of one kind, on one side, share a roll. */
export function bandsOf<Member extends Creature>(creatures: readonly Member[]): Band<Member>[] {
  const bands: Band<Member>[] = [];
  for (const creature of creatures) {
    const band = bands.find((other) => isAlike(other[0], creature) && sideOf(other[0]) === sideOf(creature));
    if (band) band.push(creature);
    else bands.push([creature]);
  }
  return bands;
}

export function isSteadfast({ moraleHeld }: Creature): boolean {
  return moraleHeld >= STEADFAST;
}

/** How many of a side are out of the fight, and whether any of those is dead. */
interface Losses {
  out: number;
  anyDead: boolean;
}

function countLoss(book: ConditionRules, losses: Losses, member: Creature): void {
  if (!member.conditions.length || !isDefeated(book, member)) return;
  losses.out++;
  losses.anyDead ||= has(member, "dead");
}

function offerChecks(action: Action, members: readonly Creature[], out: number): void {
  const bands = bandsOf(members.filter((member) => owesMoraleCheck(action, member)));
  if (bands[0]) action.tell({ type: "moraleDue", on: bands[0][0].id, amount: out });
  for (const band of bands)
    action.tell({ type: "offered", on: band[0].id, gmOnly: true, intent: { do: "morale", who: idsOf(band) } });
}

function remindSide(action: Action, { combatants, fallen }: Clock, side: string): void {
  const removed = fallen?.filter((body) => body.side === side && !combatants.includes(body.id)) ?? [];
  const before = { out: removed.length, anyDead: removed.some(({ alive }) => !alive) };
  const now = { out: before.out, anyDead: before.anyDead };
  const members = shortList<Creature>();
  for (const id of combatants) {
    const member = action.peek(id);
    if (!member || sideOf(member) !== side) continue;
    members.push(member);
    countLoss(action, before, action.drafts.find(id)?.before ?? member);
    countLoss(action, now, member);
  }
  const half = (members.length + removed.length) / 2;
  if ((now.anyDead && !before.anyDead) || (now.out >= half && before.out < half)) offerChecks(action, members, now.out);
}

function hasFallen({ creature, before }: Draft): boolean {
  if (creature.conditions === before.conditions || creature.profile.morale === null) return false;
  return (has(creature, "dead") && !has(before, "dead")) || (has(creature, "dying") && !has(before, "dying"));
}

/** Reminds the GM at a side's first death, and when it falls to half strength. */
export function remindOfMorale(action: Action): void {
  const { clock, drafts, rules } = action;
  if (!clock?.round || !baseOf(rules).checksMorale) return;
  let reminded: readonly string[] = [];
  for (const draft of drafts.touched) {
    const side = hasFallen(draft) ? sideOf(draft.creature) : null;
    if (side === null || reminded.includes(side)) continue;
    reminded = including(reminded, side);
    remindSide(action, clock, side);
  }
}
