import type { Ability } from "../rules/model/ability.ts";
import type { Powers, Reminder } from "./model/powers.ts";

/** A `power` item. With no name, the caller words its family. With no ability, it is only a reminder. */
export interface NewPower extends Reminder {
  /** What is left to the GM, where `words` are those of an ability that it holds. */
  readonly unplayed: string;
  readonly system: { readonly abilities?: readonly Ability[]; readonly perDay?: number; readonly charges?: number };
}

export function powersOf({ powers, reminders }: Powers): NewPower[] {
  const own = powers.flatMap(({ name, family, words, unplayed, ability, attacks, perDay }): NewPower[] => {
    // A weapon or the defences hold what is played.
    if (!ability || attacks.length) return unplayed ? [{ name, family, words: "", unplayed, system: {} }] : [];
    return [
      { name, family, words, unplayed, system: { abilities: [ability], ...(perDay && { perDay, charges: perDay }) } },
    ];
  });
  return [...own, ...reminders.map((reminder) => ({ ...reminder, words: "", unplayed: reminder.words, system: {} }))];
}
