import { dequal } from "dequal";
import type { Transfer } from "./action.ts";
import type { GoodsChange } from "./goods-change.ts";
import type { Outcome } from "./outcome.ts";
import { keysOf } from "./records.ts";
import type { Situation } from "./situation.ts";
import type { Id } from "./values.ts";
import type { Condition, Creature, Item, ItemField, ItemState, ItemValue, StateField } from "./vocabulary.ts";

/** How one field of a creature's state is compared and undone. */
export interface FieldRule<Value> {
  /**
   * A `tally` is undone by the difference, so that later changes survive. A `value` is put back if nothing has changed
   * it since. So is a `note`, but it is only the rules' own memory, and nobody is told if it stays.
   */
  readonly kind: "tally" | "value" | "note";
  /** A tally that Undo may take below nothing, for the game to settle. */
  readonly signed?: true;
  /** For one that goes back in its own way. Undefined if it cannot. */
  back?(now: Value, before: Value, after: Value): Value | undefined;
  /** Whether a value read back from the host is the one that was written. By default it must be equal. */
  isSame?(a: Value, b: Value): boolean;
}

/** Everything that an action can alter, beside conditions and who owns what. */
export interface StateRules {
  readonly stateFields: { readonly [Field in StateField]: FieldRule<Creature[Field]> };
  itemFields(item: Item): readonly ItemField[];
}

interface Shift<Value> {
  readonly on: Id;
  readonly before: Value;
  readonly after: Value;
}

export type FieldChange = {
  [Field in StateField]: Shift<Creature[Field]> & { readonly of: "creature"; readonly field: Field };
}[StateField];
export type ItemChange = Shift<ItemValue> & {
  readonly of: "item";
  readonly item: Id;
  readonly field: ItemField;
};
export type ConditionChange = Shift<Condition | null> & { readonly of: "condition"; readonly id: Id };
export type OwnerChange = Shift<ItemState> & Omit<Transfer, "from"> & { readonly of: "owner" };

/** One stored fact, before and after. The writes to documents and Undo are both read from these. */
export type Change = FieldChange | ItemChange | ConditionChange | OwnerChange | GoodsChange;

export function itemValue(item: Item, field: ItemField): ItemValue {
  const fields: Partial<Record<ItemField, ItemValue>> = item;
  return fields[field] ?? null;
}

function fieldChanges({ stateFields }: StateRules, before: Creature, after: Creature): FieldChange[] {
  return keysOf(stateFields)
    .filter((field) => !dequal(before[field], after[field]))
    .map(
      (field) => ({ of: "creature", on: before.id, field, before: before[field], after: after[field] }) as FieldChange,
    );
}

/** What a stack gains or loses by changing hands is that change's to tell. */
function itemChanges(
  book: StateRules,
  before: Creature,
  after: Creature,
  transfers: readonly Transfer[],
): ItemChange[] {
  const isShared = (id: Id): boolean =>
    transfers.some(
      ({ from, item, to, becomes }) => (from === before.id && item === id) || (to === before.id && becomes === id),
    );
  return before.items.flatMap((old) => {
    const now = after.items.find(({ id }) => id === old.id);
    if (!now || now === old) return [];
    return book
      .itemFields(old)
      .map((field): ItemChange => ({
        of: "item",
        on: before.id,
        item: old.id,
        field,
        before: itemValue(old, field),
        after: itemValue(now, field),
      }))
      .filter((change) => change.before !== change.after && !(change.field === "quantity" && isShared(old.id)));
  });
}

export function conditionOf(creature: Creature, id: Id): Condition | null {
  return creature.conditions.find((condition) => condition.id === id) ?? null;
}

function conditionChanges(before: Creature, after: Creature): ConditionChange[] {
  const ids = new Set([...before.conditions, ...after.conditions].map(({ id }) => id));
  return [...ids]
    .map((id): ConditionChange => ({
      of: "condition",
      on: before.id,
      id,
      before: conditionOf(before, id),
      after: conditionOf(after, id),
    }))
    .filter((change) => !dequal(change.before, change.after));
}

function stateOf(creature: Creature | undefined, id: Id): ItemState {
  const item = creature?.items.find((candidate) => candidate.id === id);
  return item && "state" in item ? item.state : "stowed";
}

export function changesBetween(book: StateRules, situation: Situation, outcome: Outcome): Change[] {
  const { creatures, transfers, goods } = outcome;
  const changes: Change[] = [...goods];
  for (const after of creatures.values()) {
    const before = situation.creatures.get(after.id) ?? after;
    changes.push(
      ...fieldChanges(book, before, after),
      ...itemChanges(book, before, after, transfers),
      ...conditionChanges(before, after),
    );
  }
  for (const { from, ...moved } of transfers) {
    const before = stateOf(situation.creatures.get(from), moved.item);
    changes.push({ of: "owner", on: from, ...moved, before, after: stateOf(creatures.get(moved.to), moved.becomes) });
  }
  return changes;
}

/** Whether the creature still has the value that a change started from, or the one that it left. */
export function standsAs(
  book: StateRules,
  change: Exclude<Change, OwnerChange>,
  creature: Creature,
  side: "before" | "after",
): boolean {
  if (change.of === "condition") return dequal(conditionOf(creature, change.id), change[side]);
  if (change.of === "creature") {
    const rule: FieldRule<unknown> = book.stateFields[change.field];
    const [now, then] = [creature[change.field], change[side]];
    return rule.isSame?.(now, then) ?? dequal(now, then);
  }
  const item = creature.items.find(({ id }) => id === change.item);
  if (change.of === "goods") return Boolean(item) === Boolean(change[side]);
  return item !== undefined && itemValue(item, change.field) === change[side];
}

/** The change that would take this one back. */
export function inverseOf(change: Change): Change {
  const turned = { ...change, before: change.after, after: change.before } as Change;
  if (turned.of !== "owner") return turned;
  const { on, to, item, becomes, share } = turned;
  const back = share && { ...share, had: (share.has ?? 0) + share.count, has: share.had - share.count || null };
  return { ...turned, on: to, to: on, item: becomes, becomes: item, ...(back && { share: back }) };
}

/** Names the stored fact that a change is about. */
export function factOf(change: Change): string {
  const { of, on } = change;
  if (of === "condition") return `${of} ${on} ${change.id}`;
  if (of === "creature") return `${of} ${on} ${change.field}`;
  if (of === "goods") return `${of} ${on} ${change.item}`;
  return `${of} ${on} ${change.item} ${of === "item" ? change.field : change.to}`;
}

export type Beginning = ConditionChange & { readonly before: null; readonly after: Condition };

export function isBeginning(change: Change): change is Beginning {
  return change.of === "condition" && !change.before && change.after !== null;
}

/** The hit points that these changes give a creature, or take from it. */
export function hitPointsMoved(changes: readonly Change[], id: Id): number {
  let moved = 0;
  for (const change of changes)
    if (change.of === "creature" && change.field === "hp" && change.on === id) moved += change.after - change.before;
  return moved;
}
