import { dequal } from "dequal";
import { formulaText, readFormula } from "../../engine/formula.ts";
import { stateOnArrival } from "../mechanics/bearing.ts";
import { isWeapon } from "../mechanics/hands.ts";
import type { Creature } from "../model/creature.ts";
import type { Rules } from "../model/declared.ts";
import { isCarried } from "../model/item.ts";
import { itemOf, NOBODY } from "./item-of.ts";
import type { ItemData, ItemSheet } from "./items.ts";

export type Arrival = Partial<ItemData<"weapon">>;

/** A listed damage has its monster's strength in it, and its plus. */
function bareDice(damage: string): string {
  const reading = readFormula(damage);
  if (!reading.ok) return damage;
  const terms = reading.formula.terms.filter(({ sides, label }) => sides || label);
  const isBare = terms.length === reading.formula.terms.length || !terms.some(({ sides }) => sides);
  return isBare ? damage : formulaText({ terms, foreign: "" });
}

function unlisted({ damage }: ItemData<"weapon">): Arrival {
  return { asListed: false, bonus: null, blows: 1, routine: 1, damage: bareDice(damage) };
}

/** How a thing changes on being packed up for whoever takes it. */
export function asLoot({ type, system }: ItemSheet): Arrival {
  if (!("state" in system) || (type === "weapon" && system.kind === "natural")) return {};
  return {
    ...(type === "weapon" && system.asListed && unlisted(system)),
    state: system.state === "broken" ? "broken" : "stowed",
    ...(system.litAt !== null && { litAt: null, burnLeft: 0 }),
  };
}

/** How a weapon's numbers change with its owner. What was listed for one creature is not another's. */
export function weaponOnArrival(owner: Creature, item: ItemSheet, isLooted: boolean): Arrival {
  if (item.type !== "weapon" || item.system.kind === "natural") return {};
  const isPc = owner.profile.rank === "pc" || owner.profile.isParty;
  return {
    ...(item.system.asListed && (isLooted || isPc) && unlisted(item.system)),
    // Each of a monster's weapons is another way to attack.
    ...(!isPc && { routine: Math.max(0, ...owner.items.filter(isWeapon).map(({ routine }) => routine)) + 1 }),
  };
}

/** How a new item, or a copy of one, changes on reaching its owner. */
export function arrivalOf(rules: Rules, owner: Creature, sheet: ItemSheet): Arrival {
  const item = itemOf(rules, sheet, NOBODY);
  if (!item || !isCarried(item)) return {};
  const state = stateOnArrival(owner, item);
  return { ...weaponOnArrival(owner, sheet, false), ...(state !== item.state && { state }) };
}

type Named = ItemSheet & { readonly name: string };

/** What is wielded or worn singly keeps a row of its own, since each can be dropped or broken. So does what has charges. */
export function stacks({ type, system }: ItemSheet): boolean {
  // Joining would tell that two unidentified things are the same.
  if ("trueName" in system && system.trueName) return false;
  if ("state" in system && system.state === "broken") return false;
  if (type === "power" || type === "class" || ("charges" in system && (system.charges ?? system.perDay) !== null))
    return false;
  return type === "weapon" ? system.kind === "thrown" && !system.asListed : type !== "armor";
}

function stackingTraitsOf({ name, type, system }: Named): object {
  // A few coppers, as between two editions of the price list, make no difference. A gem's worth does.
  const cost = "cost" in system && Math.round(system.cost);
  return {
    ...system,
    cost,
    type,
    name: name.trim().toLowerCase(),
    state: 0,
    quantity: 0,
    prepared: 0,
    routine: 0,
    grip: 0,
    litAt: 0,
    burnLeft: 0,
  };
}

/** The owner's item that a newcomer joins: the same in name and in everything but its number and where it is kept. */
export function stackFor<Owned extends Named>(owned: readonly Owned[], item: Named): Owned | undefined {
  const traits = stackingTraitsOf(item);
  const isAtHand = ({ system }: Owned): boolean => !("state" in system) || system.state !== "dropped";
  return stacks(item)
    ? owned.find((own) => stacks(own) && isAtHand(own) && dequal(stackingTraitsOf(own), traits))
    : undefined;
}
