import type { Action } from "../../engine/action.ts";
import { idsOf } from "../../engine/lists.ts";
import type { Id } from "../../engine/values.ts";
import { lotFor, rollInitiativeDie, type Side, sidesOf, takeInitiative } from "../mechanics/initiative.ts";
import type { MutableCreature } from "../model/creature.ts";

/** More sides than the die has faces would tie for ever. */
const MOST_TIE_BREAKS = 20;

function keptRoll({ members }: Side): number | undefined {
  return members.find((member) => member.initiativeRoll !== null)?.initiativeRoll ?? undefined;
}

function rollOf(side: Side): number | undefined {
  return side.faces.at(-1) ?? keptRoll(side);
}

/** Tied sides that rolled now roll again. */
function rollUntilApart(action: Action, rolling: readonly Side[], rivals: readonly Side[]): void {
  let tied = rolling;
  for (let tries = 0; tied.length && tries < MOST_TIE_BREAKS; tries++) {
    for (const side of tied) side.faces.push(rollInitiativeDie(action, side.leader));
    if (action.rules.initiativeTies === "keep") break;
    tied = rolling.filter((side) => rivals.some((other) => other !== side && rollOf(other) === rollOf(side)));
  }
}

function giveRoll(action: Action, side: Side, members: readonly MutableCreature[], again: boolean): void {
  const { name, leader, faces } = side;
  const roll = rollOf(side) ?? 0;
  const lot = lotFor(action, name, again);
  for (const member of members) takeInitiative(member, roll, lot);
  if (faces.length)
    action.tell({ type: "initiativeRolled", on: leader.id, side: name, members: idsOf(members), faces });
}

function rollAfresh(action: Action, asked: readonly Side[]): void {
  rollUntilApart(action, asked, asked);
  for (const side of asked) giveRoll(action, side, side.members, true);
}

/** A side that has rolled keeps its number, and a latecomer takes it. */
function rollLate(action: Action, asked: readonly Side[], sides: readonly Side[], who: ReadonlySet<Id>): void {
  const unrolled = asked.filter((side) => keptRoll(side) === undefined);
  rollUntilApart(action, unrolled, sides);
  for (const side of asked) {
    const members = side.members.filter((member) => who.has(member.id) || member.initiative === null);
    giveRoll(action, side, members, false);
  }
}

export function rollSides(action: Action, who: readonly Id[], again: boolean): void {
  const sides = sidesOf(action);
  const asked = sides.filter(({ members }) => members.some(({ id }) => who.includes(id)));
  if (again) rollAfresh(action, asked);
  else rollLate(action, asked, sides, new Set(who));
}
