/** An item holds one flame after another, and Undo must not mistake a later one for the card's own. */
import type { Change, ItemChange } from "../engine/changes.ts";
import type { Situation } from "../engine/situation.ts";
import { type Carried, isCarried } from "../rules/model/item.ts";
import type { Card } from "./card.ts";

const OF_A_FLAME: readonly ItemChange["field"][] = ["litAt", "burnLeft", "state"];

function itemIn({ creatures }: Situation, { on, item }: ItemChange): Carried | undefined {
  return creatures
    .get(on)
    ?.items.filter(isCarried)
    .find(({ id }) => id === item);
}

function isOfSameItem(one: ItemChange, other: ItemChange): boolean {
  return one.on === other.on && one.item === other.item;
}

/** `moment` is the card's change to when it was lit. */
function isLitSince({ litAt = null, burnLeft }: Carried, moment: ItemChange, changes: readonly ItemChange[]): boolean {
  if (litAt !== null) return moment.after === null || litAt > Number(moment.after);
  const left = changes.findLast((change) => change.field === "burnLeft" && isOfSameItem(change, moment));
  return moment.after === null && left !== undefined && left.after !== burnLeft;
}

/** The card's changes as they are to be reversed, and those that a later lighting has put out of reach. */
export function ofPresentFlames({ changes, time }: Card, now: Situation): { changes: Change[]; outlived: Change[] } {
  const ofItems = changes.filter((change) => change.of === "item");
  const outlived = ofItems.filter((change) => {
    const item = change.field === "litAt" && itemIn(now, change);
    return item && isLitSince(item, change, ofItems);
  });
  const timeAfterwards = (now.time ?? Infinity) - (time ? time.after.now - time.before.now : 0);
  const reversible = changes.flatMap((change): Change | [] => {
    if (change.of !== "item" || !OF_A_FLAME.includes(change.field)) return change;
    if (outlived.some((moment) => isOfSameItem(moment, change))) return [];
    if (change.field !== "litAt") return change;
    // The Undo of earlier time may have brought its lighting forward, or left that in the future.
    const before = change.before === null ? null : Math.min(Number(change.before), timeAfterwards);
    return { ...change, before, after: itemIn(now, change)?.litAt ?? change.after };
  });
  return { changes: reversible, outlived };
}
