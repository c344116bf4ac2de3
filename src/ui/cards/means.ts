/** What a card says of the item behind an ability. It is read from the item, to keep cards small, and goes with it. */
import type { Id } from "../../engine/values.ts";
import { itemSheetOf } from "../../foundry/data/sheets.ts";
import { findParticipant } from "../../foundry/world/participants.ts";
import { knowsItem } from "../../foundry/world/secrets.ts";
import type { Ability, Effect } from "../../rules/model/ability.ts";
import { usablesOf } from "../commands/usables.ts";

export interface Means {
  readonly by: Id;
  readonly item: Id;
  readonly ability?: number | undefined;
}

export interface KnownMeans {
  readonly ability: Ability;
  /** Blank unless the item has several abilities to use. */
  readonly name: string;
  /** Blank if the rules play all of it. */
  readonly description: string;
}

function isOnlyAClock(effect: Effect): boolean {
  return (
    effect.type === "condition" && effect.condition === "custom" && !(effect.grants ?? effect.each ?? effect.later)
  );
}

/** Undefined if the item is gone, or this user may not know what it does. */
export function knownMeans({ by, item: id, ability: given }: Means): KnownMeans | undefined {
  const item = findParticipant(by)?.actor.items.get(id);
  const all = item && knowsItem(item) ? usablesOf(item) : [];
  const ability = all.find(({ nth }) => nth === (given ?? nth))?.ability;
  if (!item || !ability) return undefined;
  return {
    ability,
    name: all.length > 1 ? (ability.name ?? "") : "",
    description: ability.effects.every(isOnlyAClock) ? itemSheetOf(item).system.description.trim() : "",
  };
}
