/**
 * A condition may have been ended by the time that its cause is undone. Its bearer remembers that for as long as both
 * hold, so that neither undoing its end nor redoing its cause brings it back alone.
 */
import { dequal } from "dequal";
import { type Change, conditionOf, isBeginning } from "../../engine/changes.ts";
import { has } from "../../engine/conditions.ts";
import type { Reversal } from "../../engine/undo.ts";
import type { Id } from "../../engine/values.ts";
import type { Creature, MutableCreature } from "../model/creature.ts";

/** Cards are seldom undone from further back, and every card that reads the creature stores the list. */
const MOST_REMEMBERED = 16;

/** Hit points alone decide these, whoever began them. */
const DERIVED = ["dying", "disabled"];

export function isWithdrawn(creature: Creature | undefined, id: Id): boolean {
  return creature?.memory.withdrawn?.some((one) => one.id === id) === true;
}

/** Takes off whatever has been put back although its cause is undone. Gives their ids. */
export function shedWithdrawn(creature: MutableCreature, was: Creature, { standing }: Reversal): Id[] {
  const isCaused = (id: Id): boolean => standing.some((change) => isBeginning(change) && change.id === id);
  const shed = creature.conditions.flatMap(({ id }) => (isWithdrawn(was, id) && !isCaused(id) ? id : []));
  if (shed.length) creature.conditions = creature.conditions.filter(({ id }) => !shed.includes(id));
  return shed;
}

export function noteWithdrawn(creature: MutableCreature, was: Creature, own: Reversal, shed: readonly Id[]): void {
  const isRaised =
    was.conditions.some(({ name, cause }) => name === "dead" && cause !== "hitPoints") && !has(creature, "dead");
  const causeless = own.moot
    .filter(isBeginning)
    .filter(({ id, after }) => !DERIVED.includes(after.name) && !isWithdrawn(was, id))
    .map(({ id, after: { name } }) => ({ id, name, ...(isRaised && { fatal: true }) }));
  const settled = [...shed, ...own.standing.filter(isBeginning).map(({ id }) => id)];
  const withdrawn = [...(was.memory.withdrawn ?? []), ...causeless]
    .filter(({ id }) => !settled.includes(id) && !conditionOf(creature, id))
    .slice(-MOST_REMEMBERED);
  const { withdrawn: remembered = [], ...memory } = creature.memory;
  if (!dequal(remembered, withdrawn)) creature.memory = withdrawn.length ? { ...memory, withdrawn } : memory;
}

/** Whether a change only took off what had been put back without a cause, which is nothing to be undone. */
export function isShedding(change: Change, was: Creature | undefined, now: Creature | undefined): boolean {
  return change.of === "condition" && !change.after && isWithdrawn(was, change.id) && !isWithdrawn(now, change.id);
}
