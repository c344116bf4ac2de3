import { dequal } from "dequal";
import type { Outcome } from "../rules/game/resolve.ts";
import type { Condition } from "../rules/model/condition.ts";
import type { Creature } from "../rules/model/creature.ts";
import type { Carried, Item, Weapon } from "../rules/model/item.ts";
import type { Transfer } from "./action.ts";
import type { Situation } from "./situation.ts";
import { type Id, samePlace } from "./values.ts";

export const NUMBER_FIELDS = ["hp", "maxHp", "con", "xp", "turningsUsed", "spellsExpended"] as const;
const VALUE_FIELDS = [
  "at",
  "engaging",
  "memory",
  "initiativeRoll",
  "initiative",
  "initiativeLot",
  "moraleHeld",
] as const;
const ITEM_FIELDS = ["plus", "plusLost", "wear", "quantity", "state", "grip"] as const;

export type CreatureField = (typeof NUMBER_FIELDS)[number] | (typeof VALUE_FIELDS)[number];
export type ItemField = (typeof ITEM_FIELDS)[number];

interface Shift<Value> {
  readonly on: Id;
  readonly before: Value;
  readonly after: Value;
}

export type FieldChange = {
  [Field in CreatureField]: Shift<Creature[Field]> & { readonly of: "creature"; readonly field: Field };
}[CreatureField];
export type ItemChange = Shift<Weapon[ItemField]> & {
  readonly of: "item";
  readonly item: Id;
  readonly field: ItemField;
};
export type ConditionChange = Shift<Condition | null> & { readonly of: "condition"; readonly id: Id };
export type OwnerChange = Shift<Carried["state"]> & Omit<Transfer, "from"> & { readonly of: "owner" };

/** One stored fact, before and after. The writes to documents and Undo are both read from these. */
export type Change = FieldChange | ItemChange | ConditionChange | OwnerChange;

export function itemValue(item: Item, field: ItemField): Weapon[ItemField] {
  const fields: Partial<Pick<Weapon, ItemField>> = item;
  return fields[field] ?? null;
}

function fieldChanges(before: Creature, after: Creature): FieldChange[] {
  return [...NUMBER_FIELDS, ...VALUE_FIELDS]
    .filter((field) => !dequal(before[field], after[field]))
    .map(
      (field) => ({ of: "creature", on: before.id, field, before: before[field], after: after[field] }) as FieldChange,
    );
}

/** Only a weapon stores its grip, and what a stack gains or loses by changing hands is that change's to tell. */
function itemChanges(before: Creature, after: Creature, transfers: readonly Transfer[]): ItemChange[] {
  const isShared = (id: Id): boolean =>
    transfers.some(
      ({ from, item, to, becomes }) => (from === before.id && item === id) || (to === before.id && becomes === id),
    );
  const isStored = ({ id, type }: Item, field: ItemField): boolean =>
    field === "grip" ? type === "weapon" : field !== "quantity" || !isShared(id);
  return before.items.flatMap((old) => {
    const now = after.items.find(({ id }) => id === old.id);
    if (!now || now === old) return [];
    return ITEM_FIELDS.map((field): ItemChange => ({
      of: "item",
      on: before.id,
      item: old.id,
      field,
      before: itemValue(old, field),
      after: itemValue(now, field),
    })).filter((change) => change.before !== change.after && isStored(old, change.field));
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

function stateOf(creature: Creature | undefined, id: Id): Carried["state"] {
  const item = creature?.items.find((candidate) => candidate.id === id);
  return item && "state" in item ? item.state : "stowed";
}

export function changesOf(situation: Situation, { creatures, transfers }: Outcome): Change[] {
  const changes: Change[] = [];
  for (const after of creatures.values()) {
    const before = situation.creatures.get(after.id) ?? after;
    changes.push(
      ...fieldChanges(before, after),
      ...itemChanges(before, after, transfers),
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
export function stands(change: Exclude<Change, OwnerChange>, creature: Creature, side: "before" | "after"): boolean {
  if (change.of === "condition") return dequal(conditionOf(creature, change.id), change[side]);
  if (change.of === "creature") {
    return change.field === "at" ? samePlace(creature.at, change[side]) : dequal(creature[change.field], change[side]);
  }
  const item = creature.items.find(({ id }) => id === change.item);
  return item !== undefined && itemValue(item, change.field) === change[side];
}
