import type { Action } from "../../engine/action.ts";
import { baseOf } from "../base/games.ts";
import type { Creature, MutableCreature } from "../model/creature.ts";
import type { Rules } from "../model/declared.ts";
import { sideOf } from "./condition-effects.ts";
import { grantsOf } from "./grants.ts";
import { lotOf } from "./turn-order.ts";

export function rerollsEachRound(rules: Rules): boolean {
  const { initiativeRerolls } = rules;
  return initiativeRerolls === "base" ? baseOf(rules).rerollsInitiative : initiativeRerolls === "everyRound";
}

export interface Side {
  readonly name: string;
  readonly leader: MutableCreature;
  readonly members: MutableCreature[];
  readonly faces: number[];
}

export function sidesOf(action: Action): Side[] {
  const sides: Side[] = [];
  for (const member of action.creatures(action.clock?.combatants ?? [])) {
    const name = sideOf(member);
    const side = sides.find((other) => other.name === name);
    if (side) side.members.push(member);
    else sides.push({ name, leader: member, members: [member], faces: [] });
  }
  return sides;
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
