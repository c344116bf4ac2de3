import type { Fight } from "../fight.ts";
import type { Fighter } from "../model/creature.ts";
import type { Item } from "../model/item.ts";
import type { Id } from "../model/values.ts";

/**
 * Moves an item, or `count` of a stack, from one creature to another. It joins the receiver's item called `becomes`,
 * or else takes that id. `item` is as it is to arrive.
 */
export function transfer(fight: Fight, from: Fighter, item: Item, to: Fighter, becomes: Id, count?: number): void {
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
  fight.transfers.push({ from: from.id, item: item.id, to: to.id, becomes, ...share });
}
