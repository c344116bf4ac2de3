/** The engine's calls, for this game. */
import { type Change, changesBetween, type OwnerChange, standsAs } from "../../engine/changes.ts";
import type { Dice } from "../../engine/dice.ts";
import type { Outcome, Resolution } from "../../engine/outcome.ts";
import { resolveBy } from "../../engine/resolve.ts";
import type { Situation } from "../../engine/situation.ts";
import { reviseBy, type Revising, type Revision, undoBy, type Undoing } from "../../engine/undo.ts";
import { copyOf, type Creature, STATE_FIELDS } from "../model/creature.ts";
import type { Rules } from "../model/declared.ts";
import type { Intent } from "../model/intent.ts";
import { itemFields } from "../model/item.ts";
import { play } from "./plays.ts";
import { RULEBOOK } from "./rulebook.ts";
import { settleUndo } from "./settle-undo.ts";
import { isShedding } from "./withdrawn.ts";

export const BOOK = { ...RULEBOOK, copyOf, play, settleUndo, stateFields: STATE_FIELDS, itemFields };

/** Plays one intent. It is synchronous and deterministic, and changes nothing that it is given. */
export function resolve(rules: Rules, situation: Situation, intent: Intent, dice: Dice): Resolution {
  return resolveBy(BOOK, rules, situation, intent, dice);
}

/** Each stored fact that an outcome alters. */
export function changesOf(situation: Situation, outcome: Outcome): Change[] {
  return changesBetween(BOOK, situation, outcome);
}

/** Whether the creature still has the value that a change started from, or the one that it left. */
export function stands(change: Exclude<Change, OwnerChange>, creature: Creature, side: "before" | "after"): boolean {
  return standsAs(BOOK, change, creature, side);
}

/** Reverses an action's changes in the present situation. */
export function undo(rules: Rules, situation: Situation, changes: readonly Change[]): Undoing {
  return undoBy(BOOK, rules, situation, changes);
}

/** Reverses some of an action's changes in the present situation, and makes others in their place. */
export function revise(rules: Rules, situation: Situation, revision: Revision): Revising {
  const { outcome, kept, changes } = reviseBy(BOOK, rules, situation, revision);
  const isOwed = (change: Change): boolean =>
    revision.standing.includes(change) ||
    !isShedding(change, situation.creatures.get(change.on), outcome.creatures.get(change.on));
  return { outcome, kept, changes: changes.filter(isOwed) };
}
