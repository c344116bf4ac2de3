import type { Action } from "../../engine/action.ts";
import { lotFor, rollInitiativeDie, type Side, sidesOf, takeInitiative } from "../mechanics/initiative.ts";

/** More sides than the die has faces would tie for ever. */
const MOST_TIE_BREAKS = 20;

/** A side that has rolled keeps its number, and a latecomer takes it. Tied sides that rolled now roll again. */
export function rollSides(action: Action, who: ReadonlySet<string>, again: boolean): void {
  const sides = sidesOf(action);
  const kept = (side: Side): number | undefined =>
    again ? undefined : (side.members.find((member) => member.initiativeRoll !== null)?.initiativeRoll ?? undefined);
  const rollOf = (side: Side): number | undefined => side.faces.at(-1) ?? kept(side);
  const asked = sides.filter(({ members }) => members.some(({ id }) => who.has(id)));
  const rolling = asked.filter((side) => kept(side) === undefined);

  let tied = rolling;
  for (let tries = 0; tied.length && tries < MOST_TIE_BREAKS; tries++) {
    for (const side of tied) side.faces.push(rollInitiativeDie(action, side.leader));
    if (action.rules.initiativeTies === "keep") break;
    tied = rolling.filter((side) => sides.some((other) => other !== side && rollOf(other) === rollOf(side)));
  }
  for (const side of asked) {
    const roll = rollOf(side) ?? 0;
    const members = side.members.filter((member) => again || who.has(member.id) || member.initiative === null);
    const lot = lotFor(action, side.name, again);
    for (const member of members) takeInitiative(member, roll, lot);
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
