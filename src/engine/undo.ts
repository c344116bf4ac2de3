import { dequal } from "dequal";
import { Action, type ActionRules } from "./action.ts";
import {
  type Change,
  changesBetween,
  type ConditionChange,
  conditionOf,
  type FieldChange,
  type FieldRule,
  inverseOf,
  type ItemChange,
  itemValue,
  type OwnerChange,
  standsAs,
  type StateRules,
} from "./changes.ts";
import { reverseGoods } from "./goods.ts";
import { type Outcome, outcomeOf, situationAfter } from "./outcome.ts";
import { RecordedDice } from "./recorded-dice.ts";
import type { Situation } from "./situation.ts";
import { transfer } from "./transfer.ts";
import type { Condition, MutableCreature, Rules } from "./vocabulary.ts";

export interface Undoing {
  /** Its events say what the settling did. */
  readonly outcome: Outcome;
  /** What could not be put right, and so was left alone. */
  readonly kept: readonly Change[];
}

/** An action's changes, sorted by what is now to become of them. */
export interface Revision {
  readonly undone: readonly Change[];
  readonly standing: readonly Change[];
  readonly made: readonly Change[];
}

export interface Revising extends Undoing {
  /** All that the action now answers for, in order. One fact may be in it twice. */
  readonly changes: readonly Change[];
}

/** What a revision has done, for the game to settle what follows from it. */
export interface Reversal extends Revision {
  /** Those of `undone` that something else had reversed already. */
  readonly moot: readonly Change[];
}

/** What the engine needs of a game to undo an action. */
export interface Undobook extends ActionRules, StateRules {
  /** Gives whatever else it could not put right. */
  settleUndo(action: Action, reversal: Reversal): Change[];
}

type Fate = "done" | "moot" | "kept";

/** A count stays as it is if the difference would take it below nothing. */
function countBack(now: number, before: number, after: number): number | null {
  const value = now + before - after;
  return value < 0 && Math.min(before, after) >= 0 ? null : value;
}

/** What goes back into a list goes before whatever has joined it since. */
function listBack(now: readonly unknown[], before: readonly unknown[], after: readonly unknown[]): unknown[] {
  const lost = before.filter((entry) => !after.includes(entry) && !now.includes(entry));
  return [...lost, ...now.filter((entry) => before.includes(entry) || !after.includes(entry))];
}

/** Puts back each entry that is still as it was left. */
export function entriesBack<Entries extends object>(now: Entries, before: Entries, after: Entries): Entries {
  const [present, was, left] = [now, before, after].map((side) => new Map<string, unknown>(Object.entries(side)));
  const entries = Object.keys({ ...before, ...now }).map((key) => {
    const side = dequal(present?.get(key), left?.get(key)) ? was : present;
    return [key, side?.get(key)] as const;
  });
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined)) as Entries;
}

/** Undefined if the field cannot be put back. */
function fieldBack(book: StateRules, creature: MutableCreature, change: FieldChange): unknown {
  const [now, before, after]: unknown[] = [creature[change.field], change.before, change.after];
  const rule: FieldRule<unknown> = book.stateFields[change.field];
  const { kind, signed } = rule;
  if (rule.back) return rule.back(now, before, after);
  if (signed) return Number(now) + Number(before) - Number(after);
  if (kind === "tally") return countBack(Number(now), Number(before), Number(after)) ?? undefined;
  if (standsAs(book, change, creature, "after")) return before;
  if (Array.isArray(now) && Array.isArray(before) && Array.isArray(after)) return listBack(now, before, after);
  if (kind === "note") return entriesBack(now ?? {}, before ?? {}, after ?? {});
  return standsAs(book, change, creature, "before") ? now : undefined;
}

function undoField(book: StateRules, creature: MutableCreature, change: FieldChange): Fate {
  const value = fieldBack(book, creature, change);
  if (value === undefined) return "kept";
  if (dequal(value, creature[change.field])) return "moot";
  Object.assign(creature, { [change.field]: value });
  return "done";
}

function undoItem(creature: MutableCreature, { item: id, field, before, after }: ItemChange): Fate {
  const item = creature.items.find((candidate) => candidate.id === id);
  if (!item) return "kept";
  const now = itemValue(item, field);
  // A number that was or became blank, as a moment does, is no count.
  const isCount = typeof now === "number" && before !== null && after !== null;
  const value = isCount ? countBack(now, Number(before), Number(after)) : before;
  if (!isCount && now !== after) return now === before ? "moot" : "kept";
  if (isCount && value === null) return "kept";
  creature.items = creature.items.map((other) => (other === item ? { ...item, [field]: value } : other));
  return "done";
}

/** A condition whose clock has only run down or been put back, or whose amount has only grown, is still the same one. */
function isSameButForProgress(now: Condition, then: Condition): boolean {
  const hasRunOn = !dequal(now.counted, then.counted) || now.amount !== then.amount || now.deadline !== then.deadline;
  const progress = { turnsLeft: 0, counted: 0, amount: 0, deadline: 0 };
  return dequal(now, then) || (hasRunOn && dequal({ ...now, ...progress }, { ...then, ...progress }));
}

/** The rounds and the healing that others have counted since are kept. */
function progressBack(now: Condition, before: Condition, after: Condition): Condition {
  const counts = (["turnsLeft", "amount"] as const)
    .filter((key) => now[key] !== after[key])
    .map((key) => [key, Math.max(0, (now[key] ?? 0) + (before[key] ?? 0) - (after[key] ?? 0))] as const);
  return { ...entriesBack(now, before, after), ...Object.fromEntries(counts) };
}

function undoCondition(creature: MutableCreature, { id, before, after }: ConditionChange): Fate {
  const now = conditionOf(creature, id);
  if (dequal(now, before)) return "moot";
  if (now && after ? !isSameButForProgress(now, after) : now !== after) return "kept";
  const value = now && before && after ? progressBack(now, before, after) : before;
  const others = creature.conditions.flatMap((condition) => (condition === now ? (value ?? []) : condition));
  creature.conditions = value && !now ? [...others, value] : others;
  return "done";
}

function giveBack(action: Action, owner: MutableCreature, { item: id, to, becomes, before, share }: OwnerChange): Fate {
  const [taker] = action.creatures([to]);
  const item = taker?.items.find((candidate) => candidate.id === becomes);
  if (!taker || !item || (share && (item.quantity ?? 1) < share.count)) return "kept";
  transfer(action, taker, "state" in item ? { ...item, state: before } : item, owner, id, share?.count);
  return "done";
}

function reverse(book: StateRules, action: Action, change: Change): Fate {
  const [creature] = action.creatures([change.on]);
  if (!creature) return "kept";
  if (change.of === "creature") return undoField(book, creature, change);
  if (change.of === "item") return undoItem(creature, change);
  if (change.of === "goods") return reverseGoods(action, creature, change) ? "done" : "kept";
  return change.of === "owner" ? giveBack(action, creature, change) : undoCondition(creature, change);
}

/** For a condition that has counted something since it began: its ending, from which it can be put back as it is. */
function endingOf(action: Action, change: Change): Change[] {
  const bearer = action.peek(change.on);
  if (change.of !== "condition" || change.before || !bearer) return [];
  const now = conditionOf(bearer, change.id);
  return now && !dequal(now, change.after) ? [{ ...change, before: now, after: null }] : [];
}

/** Reverses some of an action's changes in the present situation, makes others in their place, and settles. */
export function reviseBy(book: Undobook, rules: Rules, situation: Situation, revision: Revision): Revising {
  const action = new Action(book, rules, situation, new RecordedDice([]), true);
  const fates = new Map<Change, Fate>();
  // What was not reversed stays on the action's account, or a later revision would do it a second time.
  const owed: Change[] = [];
  for (const change of revision.undone.toReversed()) {
    const ending = endingOf(action, change);
    const fate = reverse(book, action, change);
    fates.set(change, fate);
    if (fate !== "done") owed.unshift(change);
    else if (ending.length) owed.unshift(change, ...ending);
  }

  const creatures = new Map(action.drafts.touched.map(({ creature }) => [creature.id, book.copyOf(creature)]));
  const without = situationAfter(situation, { ...outcomeOf(action, "done"), creatures });
  const givenBack = action.transfers.length;
  for (const change of revision.made) fates.set(change, reverse(book, action, inverseOf(change)));

  const moot = revision.undone.filter((change) => fates.get(change) === "moot");
  const unsettled = book.settleUndo(action, { ...revision, moot });
  const outcome = outcomeOf(action, "done");
  const fresh = changesBetween(book, without, { ...outcome, transfers: outcome.transfers.slice(givenBack) });
  return {
    outcome,
    kept: [...[...revision.undone, ...revision.made].filter((change) => fates.get(change) === "kept"), ...unsettled],
    changes: [...revision.standing, ...owed, ...fresh],
  };
}

/** Reverses an action's changes in the present situation. */
export function undoBy(book: Undobook, rules: Rules, situation: Situation, changes: readonly Change[]): Undoing {
  const { outcome, kept } = reviseBy(book, rules, situation, { undone: changes, standing: [], made: [] });
  return { outcome, kept };
}
