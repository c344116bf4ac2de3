import type { Action } from "../../engine/action.ts";
import { baseOf } from "../base/games.ts";
import type { Rules } from "../game/settings.ts";
import { sideOf } from "../mechanics/condition-effects.ts";
import { begin, untilRoundEnds } from "../mechanics/conditions.ts";
import { rollCheck } from "../mechanics/roll-check.ts";
import { type Creature, has, type MutableCreature } from "../model/creature.ts";
import type { Result } from "../model/events.ts";
import type { IntentOf } from "../model/intent.ts";

const SURPRISED_ON = 2;
/** More sides than the die has faces would tie for ever. */
const MOST_TIE_BREAKS = 20;

export function rerollsEachRound(rules: Rules): boolean {
  const { initiativeRerolls } = rules;
  return initiativeRerolls === "base" ? baseOf(rules).rerollsInitiative : initiativeRerolls === "everyRound";
}

export type Ranked = Pick<Creature, "initiative" | "initiativeBonus" | "initiativeLot" | "initiativeRoll" | "side">;

/**
 * A side's lot on one occasion. It is a hash and no die, so that a tie costs the table no throw and a scenario no face.
 * An action's id is random in play, so no name is luckier than another.
 */
export function lotOf(occasion: string, side: string): number {
  const text = `${side} ${occasion}`;
  let hash = 0;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x85ebca6b);
    hash = Math.imul(hash ^ (hash >>> 15), 0xc2b2ae35);
  }
  return hash >>> 9;
}

/** Highest total first, then the higher modifier, the higher roll and the luckier side. Names sort only the unrolled. */
export function byInitiative(a: Ranked, b: Ranked): number {
  return (
    (b.initiative ?? -Number.MAX_VALUE) - (a.initiative ?? -Number.MAX_VALUE) ||
    b.initiativeBonus - a.initiativeBonus ||
    (b.initiativeRoll ?? 0) - (a.initiativeRoll ?? 0) ||
    (b.initiativeLot ?? 0) - (a.initiativeLot ?? 0) ||
    (a.side < b.side ? -1 : Number(a.side > b.side))
  );
}

interface Side {
  readonly name: string;
  readonly leader: MutableCreature;
  readonly members: MutableCreature[];
  readonly faces: number[];
}

function sidesOf(action: Action): Side[] {
  const sides = new Map<string, Side>();
  for (const member of action.creatures(action.clock?.combatants ?? [])) {
    const name = sideOf(member);
    const side = sides.get(name) ?? { name, leader: member, members: [], faces: [] };
    side.members.push(member);
    sides.set(name, side);
  }
  return [...sides.values()];
}

function rollDie(action: Action, by: Creature): number {
  return action.roll("initiative", by, baseOf(action.rules).initiativeDie);
}

/** Whoever rolls late shares the lot that its side has already drawn, so that tied allies stay together. */
function lotFor(action: Action, side: string, again: boolean): number {
  for (const id of again ? [] : (action.clock?.combatants ?? [])) {
    const other = action.peek(id);
    if (other && other.initiativeLot !== null && sideOf(other) === side) return other.initiativeLot;
  }
  return lotOf(action.situation.actionId, side);
}

function take(creature: MutableCreature, roll: number, lot: number): void {
  creature.initiativeRoll = roll;
  creature.initiative = roll + creature.initiativeBonus;
  creature.initiativeLot = lot;
}

/** A side that has rolled keeps its number, and a latecomer takes it. Tied sides that rolled now roll again. */
function rollSides(action: Action, who: ReadonlySet<string>, again: boolean): void {
  const sides = sidesOf(action);
  const kept = (side: Side): number | undefined =>
    again ? undefined : (side.members.find((member) => member.initiativeRoll !== null)?.initiativeRoll ?? undefined);
  const rollOf = (side: Side): number | undefined => side.faces.at(-1) ?? kept(side);
  const asked = sides.filter(({ members }) => members.some(({ id }) => who.has(id)));
  const rolling = asked.filter((side) => kept(side) === undefined);

  let tied = rolling;
  for (let tries = 0; tied.length && tries < MOST_TIE_BREAKS; tries++) {
    for (const side of tied) side.faces.push(rollDie(action, side.leader));
    if (action.rules.initiativeTies === "keep") break;
    tied = rolling.filter((side) => sides.some((other) => other !== side && rollOf(other) === rollOf(side)));
  }
  for (const side of asked) {
    const roll = rollOf(side) ?? 0;
    const members = side.members.filter((member) => again || who.has(member.id) || member.initiative === null);
    const lot = lotFor(action, side.name, again);
    for (const member of members) take(member, roll, lot);
    if (!side.faces.length) continue;
    action.tell({
      type: "initiativeRolled",
      on: side.leader.id,
      side: side.name,
      members: members.map(({ id }) => id),
      faces: side.faces,
    });
  }
}

function rollEach(action: Action, who: readonly string[], again: boolean): void {
  for (const combatant of action.creatures(who)) {
    if (again && has(combatant, "dead")) continue;
    const face = rollDie(action, combatant);
    take(combatant, face, lotFor(action, sideOf(combatant), again));
    action.tell({ type: "initiativeRolled", on: combatant.id, side: null, members: [combatant.id], faces: [face] });
  }
}

export function initiative(action: Action, { who, again = false }: IntentOf<"initiative">): Result {
  if (!action.clock) action.refuse({ reason: "noCombat", on: who[0] ?? "" });
  if (action.rules.sideInitiative) rollSides(action, new Set(who), again);
  else rollEach(action, who, again);
  return "done";
}

/** When every side is surprised, or the GM says so, it is a surprise round for everyone. */
export function surprise(action: Action, { mode, who }: IntentOf<"surprise">): Result {
  const sides = sidesOf(action);
  const on = sides[0]?.leader.id ?? action.refuse({ reason: "noCombat", on: "" });
  const isCaught = ({ leader }: Side): boolean =>
    rollCheck(action, leader, "surprise", { dice: [6], atLeast: SURPRISED_ON + 1 }).success === false;
  const caught = mode === "roll" ? sides.filter(isCaught).flatMap(({ members }) => members) : action.creatures(who);
  if (mode === "everyone" || sides.every(({ members }) => members.every((member) => caught.includes(member)))) {
    action.tell({ type: "surpriseForAll", on });
  } else if (!caught.length) action.tell({ type: "noSurprise", on });
  else
    for (const creature of caught)
      if (!has(creature, "dead")) begin(action, creature, "surprised", untilRoundEnds(action, 0));
  return "done";
}
