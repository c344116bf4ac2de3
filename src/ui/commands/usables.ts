import type { Question } from "../../engine/dice.ts";
import { t } from "../../foundry/core/i18n.ts";
import { itemSheetOf } from "../../foundry/data/sheets.ts";
import { findParticipant } from "../../foundry/world/participants.ts";
import { knowsItem } from "../../foundry/world/secrets.ts";
import { usableOf } from "../../rules/abilities/usable.ts";
import type { Ability } from "../../rules/model/ability.ts";
import { abilitiesOf } from "../../rules/sheets/abilities-of.ts";

/** One of an item's abilities that can be used, as it is written. */
export interface Usable {
  readonly ability: Ability;
  /** Its place among all the item's. */
  readonly nth: number;
  /** As this user may know it. */
  readonly name: string;
}

export function usablesOf(item: Item.Implementation): Usable[] {
  return usableOf({ abilities: abilitiesOf(itemSheetOf(item)) }).map(([nth, ability], index) => ({
    ability,
    nth,
    name: (knowsItem(item) && ability.name?.trim()) || t("Use.unnamed", { place: index + 1 }),
  }));
}

/** The one that a card's question is about, as it is written. */
export function abilityAsked({ by, item = "", ability: given }: Question): Ability | undefined {
  const means = findParticipant(by)?.actor.items.get(item);
  return means && usablesOf(means).find(({ nth }) => nth === (given ?? nth))?.ability;
}

/** An area that the rules do nothing in needs no aiming. */
export function coversAnArea({ area, effects }: Ability): boolean {
  return area !== undefined && effects.length > 0;
}
