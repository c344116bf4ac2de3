/**
 * A condition may have ended by the time that its cause is undone. Its bearer remembers that, so that undoing
 * whatever ended it does not bring it back.
 */
import { dequal } from "dequal";
import { isBeginning } from "../../engine/changes.ts";
import type { Reversal } from "../../engine/undo.ts";
import type { Id } from "../../engine/values.ts";
import type { Creature, MutableCreature } from "../model/creature.ts";

declare module "../model/creature.ts" {
  interface Memory {
    withdrawn?: readonly Id[];
  }
}

/** Cards are seldom undone from further back, and every card that reads the creature stores the list. */
const MOST_REMEMBERED = 16;

/** Hit points alone decide these, whoever began them. */
const DERIVED = ["dying", "disabled"];

export function settleWithdrawn(creature: MutableCreature, was: Creature, { moot, standing, made }: Reversal): void {
  const earlier = was.memory.withdrawn ?? [];
  const caused = [...standing, ...made].filter(isBeginning).map(({ id }) => id);
  const causeless = moot.filter(isBeginning).flatMap(({ id, after }) => (DERIVED.includes(after.name) ? [] : id));
  const withdrawn = [...new Set([...earlier, ...causeless])]
    .filter((id) => !caused.includes(id))
    .slice(-MOST_REMEMBERED);
  if (creature.conditions.some(({ id }) => withdrawn.includes(id)))
    creature.conditions = creature.conditions.filter(({ id }) => !withdrawn.includes(id));

  const { withdrawn: remembered = [], ...memory } = creature.memory;
  if (!dequal(remembered, withdrawn)) creature.memory = withdrawn.length ? { ...memory, withdrawn } : memory;
}
