/** Where dropped things lie. It matters only during a combat: afterwards there is time to fetch them. */
import type { Action } from "../../engine/action.ts";
import type { Id } from "../../engine/values.ts";
import type { MutableCreature } from "../model/creature.ts";

export function noteDrop({ clock }: Action, owner: MutableCreature, item: Id): void {
  if (!clock || !owner.at) return;
  const { combat } = clock;
  const others = owner.memory.dropped?.filter((drop) => drop.combat === combat && drop.item !== item) ?? [];
  owner.memory = { ...owner.memory, dropped: [...others, { item, combat, at: owner.at }] };
}
