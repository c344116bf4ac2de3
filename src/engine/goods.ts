import type { Action } from "./action.ts";
import type { Goods, GoodsChange } from "./goods-change.ts";
import type { Item, MutableCreature } from "./vocabulary.ts";

export function makeItem(action: Action, owner: MutableCreature, item: Item, record: Goods["record"]): void {
  owner.items = [...owner.items, item];
  const after = { quantity: item.quantity ?? 1, record };
  action.goods.push({ of: "goods", on: owner.id, item: item.id, before: null, after });
}

export function unmakeItem(action: Action, owner: MutableCreature, item: Item, record: Goods["record"]): void {
  owner.items = owner.items.filter(({ id }) => id !== item.id);
  const before = { quantity: item.quantity ?? 1, record };
  action.goods.push({ of: "goods", on: owner.id, item: item.id, before, after: null });
}

/** Says whether it could. What has joined a stack since it was made stays. */
export function reverseGoods(action: Action, owner: MutableCreature, change: GoodsChange): boolean {
  const { before, after } = change;
  const item = owner.items.find(({ id }) => id === change.item);
  if (!after) {
    if (!item) action.goods.push({ ...change, before: null, after: before });
    return !item;
  }
  const left = (item?.quantity ?? 1) - after.quantity;
  if (!item || left < 0) return false;
  if (left) owner.items = owner.items.map((own) => (own === item ? { ...own, quantity: left } : own));
  else unmakeItem(action, owner, item, after.record);
  return true;
}
