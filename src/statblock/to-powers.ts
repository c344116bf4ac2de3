import type { DeepPartial } from "../rules/sheets/fields.ts";
import type { ItemData } from "../rules/sheets/items.ts";
import type { Powers, Reminder } from "./model/powers.ts";

/** With no name, the caller words its family. With no ability, it is a reminder. */
export interface NewPower extends Pick<Reminder, "name" | "family"> {
  readonly system: DeepPartial<ItemData<"power">>;
}

export function powersOf({ powers, reminders }: Powers): NewPower[] {
  const own = powers.flatMap(({ name, family, words, unplayed, ability, attacks, perDay }) => {
    if (!ability || attacks.length) return unplayed ? { name, family, system: { description: unplayed } } : [];
    return { name, family, system: { description: words, abilities: [ability], ...(perDay && { perDay, charges: perDay }) } };
  });
  return [...own, ...reminders.map(({ name, family, words }) => ({ name, family, system: { description: words } }))];
}
