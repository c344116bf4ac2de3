/** Which things are lights of their own, and which are used up by burning. */
import { isCast } from "../abilities/ability-in.ts";
import { flameOf, isLit } from "../mechanics/flames.ts";
import { type Ability, costOf, takesOf } from "../model/ability.ts";
import { type Carried, isCarried, type Item } from "../model/item.ts";

/** Whether using it lights the thing itself. Any other light makes a creature shine. */
export function isKindling(item: Item, ability: Ability): item is Carried {
  const flame = flameOf(item);
  return (
    isCarried(item) &&
    ability.effects.some((effect) => effect === flame) &&
    takesOf(ability) === "self" &&
    !isCast(ability)
  );
}

export function kindlingOf(item: Item): Ability | undefined {
  return item.abilities.find((ability) => isKindling(item, ability));
}

/** A torch is, and a lantern is not. Only the one that burns is then in hand or on the ground. */
export function isBurntUp(item: Carried): boolean {
  const ability = kindlingOf(item);
  return item.type === "gear" && item.charges === undefined && !flameOf(item)?.fuel && !!ability && costOf(ability) > 0;
}

/** A torch is spent when it is lit, so the stack then counts only its spares, and its row must outlast them. */
export function countsSpares(item: Item): boolean {
  return isCarried(item) && (isLit(item) || Boolean(item.burnLeft)) && isBurntUp(item);
}
