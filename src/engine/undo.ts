import { dequal } from "dequal";
import { Action, type ActionRules, type ConditionRules } from "./action.ts";
import {
  type Change,
  type ConditionChange,
  conditionOf,
  type FieldChange,
  type ItemChange,
  itemValue,
  type OwnerChange,
  standsAs,
  type StateRules,
} from "./changes.ts";
import { ruleOf } from "./conditions.ts";
import { type Outcome, outcomeOf } from "./outcome.ts";
import { RecordedDice } from "./recorded-dice.ts";
import type { Situation } from "./situation.ts";
import { transfer } from "./transfer.ts";
import type { Id } from "./values.ts";
import type { Condition, MutableCreature, Rules } from "./vocabulary.ts";

export interface Undoing {
  readonly outcome: Outcome;
  /** What has changed again since, and so was left alone. */
  readonly kept: readonly Change[];
}

/** What Undo has done, for the game to settle what follows from it. */
export interface Reversal {
  readonly changes: readonly Change[];
  readonly kept: readonly Change[];
  /** Whether the creature has died of something else since the action. */
  readonly diedSince: (id: Id) => boolean;
}

/** What the engine needs of a game to undo an action. */
export interface Undobook extends ActionRules, StateRules {
  settleUndo(action: Action, reversal: Reversal): void;
}

function undoField(book: StateRules, creature: MutableCreature, change: FieldChange): boolean {
  const { field, before, after } = change;
  const { kind } = book.stateFields[field];
  if (kind !== "tally" && !standsAs(book, change, creature, "after"))
    return kind === "note" || standsAs(book, change, creature, "before");
  const value = kind === "tally" ? Number(creature[field]) + Number(before) - Number(after) : before;
  Object.assign(creature, { [field]: value });
  return true;
}

function undoItem(creature: MutableCreature, change: ItemChange): boolean {
  const item = creature.items.find(({ id }) => id === change.item);
  if (!item) return false;
  const now = itemValue(item, change.field);
  const isNumber = typeof now === "number";
  if (!isNumber && now !== change.after) return now === change.before;
  const value = isNumber ? now + Number(change.before) - Number(change.after) : change.before;
  creature.items = creature.items.map((other) => (other === item ? { ...item, [change.field]: value } : other));
  return true;
}

/** A condition whose clock has only run down, or whose amount has only grown, is still the one that the action began. */
function isAsLeft(now: Condition | null, { before, after }: ConditionChange): boolean {
  if (dequal(now, after)) return true;
  if (!now || !after || before) return false;
  const hasRunOn = !dequal(now.counted, after.counted) || now.amount !== after.amount;
  const progress = { turnsLeft: 0, counted: 0, amount: 0 };
  return hasRunOn && dequal({ ...now, ...progress }, { ...after, ...progress });
}

function undoCondition(
  book: ConditionRules,
  creature: MutableCreature,
  change: ConditionChange,
  diedSince: boolean,
): boolean {
  const { id, before, after } = change;
  if (diedSince && ![before, after].some((side) => side && ruleOf(book, side.name).outlivesBearer)) return false;
  const now = conditionOf(creature, id);
  if (!isAsLeft(now, change)) return dequal(now, before);
  const others = creature.conditions.filter((condition) => condition !== now);
  creature.conditions = before ? [...others, before] : others;
  return true;
}

function giveBack(
  action: Action,
  owner: MutableCreature,
  { item: id, to, becomes, before, share }: OwnerChange,
): boolean {
  const [taker] = action.creatures([to]);
  const item = taker?.items.find((candidate) => candidate.id === becomes);
  if (!taker || !item || (share && (item.quantity ?? 1) < share.count)) return false;
  transfer(action, taker, "state" in item ? { ...item, state: before } : item, owner, id, share?.count);
  return true;
}

/** Reverses an action's changes in the present situation. */
export function undoBy(book: Undobook, rules: Rules, situation: Situation, changes: readonly Change[]): Undoing {
  const action = new Action(book, rules, situation, new RecordedDice([]), true);
  const diedSince = (id: Id): boolean => {
    const death = situation.creatures.get(id)?.conditions.find(({ name }) => name === "dead");
    return (
      death !== undefined &&
      !changes.some((change) => change.of === "condition" && change.on === id && change.id === death.id)
    );
  };
  const kept = changes.filter((change) => {
    const [creature] = action.creatures([change.on]);
    if (!creature) return true;
    if (change.of === "creature") return !undoField(book, creature, change);
    if (change.of === "item") return !undoItem(creature, change);
    return change.of === "owner"
      ? !giveBack(action, creature, change)
      : !undoCondition(book, creature, change, diedSince(change.on));
  });
  book.settleUndo(action, { changes, kept, diedSince });
  return { outcome: outcomeOf(action, "done"), kept };
}
