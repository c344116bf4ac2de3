import type { Action, ConditionRules } from "../../engine/action.ts";
import type { Clock } from "../../engine/clock.ts";
import { has, isNewly } from "../../engine/conditions.ts";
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
    const band = bands.find(([first]) => isAlike(first, creature) && sideOf(first) === sideOf(creature));
    if (band) band.push(creature);
    else bands.push([creature]);
  }
  return bands;
}

export function isSteadfast({ moraleHeld }: Creature): boolean {
  return moraleHeld >= STEADFAST;
}

/** How many of a side are out of the fight, and how many of those are dead. */
interface Losses {
  out: number;
  dead: number;
}

function countLoss(book: ConditionRules, losses: Losses, member: Creature): void {
  if (isDefeated(book, member)) losses.out++;
  if (has(member, "dead")) losses.dead++;
}

function remindSide(action: Action, { combatants, fallen = [] }: Clock, side: string): void {
  const removed = fallen.filter((body) => body.side === side && !combatants.includes(body.id));
  const before = { out: removed.length, dead: removed.filter(({ alive }) => !alive).length };
  const now = { ...before };
  const members: Creature[] = [];
  for (const id of combatants) {
    const member = action.peek(id);
    if (!member || sideOf(member) !== side) continue;
    members.push(member);
    countLoss(action, before, action.situation.creatures.get(id) ?? member);
    countLoss(action, now, member);
  }
  const half = (members.length + removed.length) / 2;
  if (!(now.dead && !before.dead) && !(now.out >= half && before.out < half)) return;
  const bands = bandsOf(members.filter((member) => owesMoraleCheck(action, member)));
  if (bands[0]) action.tell({ type: "moraleDue", on: bands[0][0].id, amount: now.out });
  for (const band of bands) {
    const who = band.map(({ id }) => id);
    action.tell({ type: "offered", on: band[0].id, gmOnly: true, intent: { do: "morale", who } });
  }
}

/** Reminds the GM at a side's first death, and when it falls to half strength. */
export function remindOfMorale(action: Action): void {
  if (!action.clock?.round || !baseOf(action.rules).checksMorale) return;
  let sides: Set<string> | undefined;
  for (const creature of action.touched.values()) {
    if (creature.profile.morale === null || !creature.conditions.length) continue;
    if (isNewly(action, creature, "dead") || isNewly(action, creature, "dying"))
      (sides ??= new Set()).add(sideOf(creature));
  }
  if (sides) for (const side of sides) remindSide(action, action.clock, side);
}
