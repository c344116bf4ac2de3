import type { Action } from "../../engine/action.ts";
import { baseOf } from "../base/games.ts";
import type { Creature, MutableCreature } from "../model/creature.ts";
import type { Rules } from "../model/declared.ts";
import type { Profile } from "../model/profile.ts";
import { sideOf } from "./condition-effects.ts";
import { grantsOf } from "./grants.ts";

export function rerollsEachRound(rules: Rules): boolean {
  const { initiativeRerolls } = rules;
  return initiativeRerolls === "base" ? baseOf(rules).rerollsInitiative : initiativeRerolls === "everyRound";
}

export interface Ranked extends Pick<Creature, "initiative" | "initiativeLot" | "initiativeRoll"> {
  readonly profile: Pick<Profile, "initiativeBonus" | "side">;
}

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
    b.profile.initiativeBonus - a.profile.initiativeBonus ||
    (b.initiativeRoll ?? 0) - (a.initiativeRoll ?? 0) ||
    (b.initiativeLot ?? 0) - (a.initiativeLot ?? 0) ||
    (a.profile.side < b.profile.side ? -1 : Number(a.profile.side > b.profile.side))
  );
}

export interface Side {
  readonly name: string;
  readonly leader: MutableCreature;
  readonly members: MutableCreature[];
  readonly faces: number[];
}

export function sidesOf(action: Action): Side[] {
  const sides = new Map<string, Side>();
  for (const member of action.creatures(action.clock?.combatants ?? [])) {
    const name = sideOf(member);
    const side = sides.get(name);
    if (side) side.members.push(member);
    else sides.set(name, { name, leader: member, members: [member], faces: [] });
  }
  return [...sides.values()];
}

export function rollInitiativeDie(action: Action, by: Creature): number {
  return action.roll("initiative", by, baseOf(action.rules).initiativeDie);
}

/** Whoever rolls late shares the lot that its side has already drawn, so that tied allies stay together. */
export function lotFor(action: Action, side: string, again: boolean): number {
  for (const id of again ? [] : (action.clock?.combatants ?? [])) {
    const other = action.peek(id);
    if (other && other.initiativeLot !== null && sideOf(other) === side) return other.initiativeLot;
  }
  return lotOf(action.situation.actionId, side);
}

export function initiativeBonusOf(creature: Creature): number {
  return creature.profile.initiativeBonus + (grantsOf(creature).initiative ?? 0);
}

export function takeInitiative(creature: MutableCreature, roll: number, lot: number): void {
  creature.initiativeRoll = roll;
  creature.initiative = roll + initiativeBonusOf(creature);
  creature.initiativeLot = lot;
}
