import type { Action, ConditionRules } from "../../engine/action.ts";
import type { Clock } from "../../engine/clock.ts";
import { begin, has, isNewly, shed } from "../../engine/conditions.ts";
import { baseOf } from "../base/games.ts";
import { scaleOf } from "../mechanics/ability-scores.ts";
import { conditionBlock, isDefeated, sideOf } from "../mechanics/condition-effects.ts";
import { grantsOf } from "../mechanics/grants.ts";
import { rollCheck } from "../mechanics/roll-check.ts";
import type { Creature, MutableCreature } from "../model/creature.ts";
import type { Rules } from "../model/declared.ts";
import type { Result } from "../model/events.ts";
import type { IntentOf } from "../model/intent.ts";

const FEARLESS = 12;
/** A score this low never holds. */
const TIMID = 2;
/** Having passed this many checks in one combat, a creature makes no more. */
const STEADFAST = 2;
const TWO_D6 = [6, 6];

/** Those who cannot run, or run already, make no check. Surprise is over too soon to count. */
function mayBreak(book: ConditionRules, creature: Creature): boolean {
  if ((creature.profile.morale ?? FEARLESS) >= FEARLESS || isDefeated(book, creature)) return false;
  return !has(creature, "panicked") && !conditionBlock(book, creature, "move", "surprised");
}

export function owesMoraleCheck(book: ConditionRules, creature: Creature): boolean {
  return mayBreak(book, creature) && !isSteadfast(creature);
}

export function isInFlight(creature: Creature): boolean {
  return has(creature, "fled") && !has(creature, "dead");
}

function isAlike({ profile: a }: Creature, { profile: b }: Creature): boolean {
  return a.hitDice === b.hitDice && a.size === b.size && a.humanoid === b.humanoid && a.undead === b.undead;
}

type Band<Member> = [Member, ...Member[]];

/** Only creatures of one kind, on one side, share a roll. */
function bandsOf<Member extends Creature>(creatures: readonly Member[]): Band<Member>[] {
  const bands: Band<Member>[] = [];
  for (const creature of creatures) {
    const band = bands.find(([first]) => isAlike(first, creature) && sideOf(first) === sideOf(creature));
    if (band) band.push(creature);
    else bands.push([creature]);
  }
  return bands;
}

function isSteadfast({ moraleHeld }: Creature): boolean {
  return moraleHeld >= STEADFAST;
}

/** The highest throw on which it stays. */
function nerveOf(creature: Creature): number {
  const score = creature.profile.morale ?? FEARLESS;
  return score <= TIMID ? TIMID - 1 : score + (grantsOf(creature).morale ?? 0);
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
  for (const side of sides ?? []) remindSide(action, action.clock, side);
}

/** One roll for the band: each creature whose score it exceeds flees, or surrenders if the GM prefers. */
function checkBand(action: Action, band: Band<MutableCreature>): void {
  const [leader] = band;
  const weakest = Math.min(...band.map(nerveOf));
  const { total } = rollCheck(action, leader, "morale", { dice: TWO_D6, atMost: weakest });
  const broken = band.filter((member) => total > nerveOf(member));
  for (const member of band) {
    if (broken.includes(member)) begin(action, member, "fled");
    else if (action.clock?.combatants.includes(member.id)) member.moraleHeld++;
  }
  const who = broken.map(({ id }) => id);
  if (who.length) action.tell({ type: "offered", on: leader.id, gmOnly: true, intent: { do: "surrender", who } });
}

export function morale(action: Action, { who, byKind }: IntentOf<"morale">): Result {
  const mortal = action.creatures(who).filter((member) => mayBreak(action, member));
  const [first = action.refuse({ reason: "nothingToDo", on: who[0] ?? "" })] = mortal;
  const group = mortal.filter((member) => action.overridden || !isSteadfast(member));
  if (!group.length) action.forbid({ reason: "steadfast", on: first.id });
  const [leader = first, ...rest] = group;
  if (byKind) for (const band of bandsOf(group)) checkBand(action, band);
  else checkBand(action, [leader, ...rest]);
  return "done";
}

export function surrender(action: Action, { who }: IntentOf<"surrender">): Result {
  for (const member of action.creatures(who).filter((creature) => !has(creature, "dead"))) {
    shed(member, "fled");
    begin(action, member, "surrendered");
  }
  return "done";
}

/** The highest total of 2d6 + CHA for each reaction. */
export const REACTIONS = [
  ["hostile", 2],
  ["unfriendly", 5],
  ["uncertain", 8],
  ["indifferent", 11],
  ["friendly", Infinity],
] as const;

/** The classic scale's ±2 and ±3 each count for one less. */
export function reactionModifier(rules: Rules, cha: number): number {
  return scaleOf(rules) === "classic" && Math.abs(cha) > 1 ? cha - Math.sign(cha) : cha;
}

export function reaction(action: Action, { by }: IntentOf<"reaction">): Result {
  const speaker = action.creature(by);
  const bonus = reactionModifier(action.rules, speaker.profile.cha);
  const { total } = rollCheck(action, speaker, "reaction", { dice: TWO_D6, bonus });
  action.tell({ type: REACTIONS.find(([, most]) => total <= most)?.[0] ?? "friendly", on: by });
  return "done";
}
