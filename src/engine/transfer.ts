import type { Action } from "./action.ts";
import type { Id } from "./values.ts";
import type { Item, MutableCreature } from "./vocabulary.ts";

/**
 * Moves an item, or `count` of a stack, from one creature to another. It joins the receiver's item called `becomes`,
 * or else takes that id. `item` is as it is to arrive.
 */
export function transfer(
  action: Action,
  from: MutableCreature,
  item: Item,
  to: MutableCreature,
  becomes: Id,
  count?: number,
): void {
  const had = item.quantity ?? 1;
  const moved = count ?? had;
  const stack = to.items.find(({ id }) => id === becomes);
  const has = stack ? (stack.quantity ?? 1) : null;
  const isWhole = moved >= had && !stack;
  from.items = from.items.flatMap((own) =>
    own.id !== item.id ? own : moved < had ? { ...own, quantity: had - moved } : [],
  );
  to.items = stack
    ? to.items.map((own) => (own === stack ? { ...own, quantity: (has ?? 0) + moved } : own))
    : [...to.items, { ...item, id: becomes, ...(!isWhole && { quantity: moved }) }];
  const share = isWhole ? {} : { share: { count: moved, had, has } };
  action.transfers.push({ from: from.id, item: item.id, to: to.id, becomes, ...share });
}
