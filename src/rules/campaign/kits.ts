/** What a new character buys. Things go by their names in the compendia. */
import { coinsFor } from "../model/coins.ts";
import type { Rules } from "../model/declared.ts";
import type { CharacterData } from "../sheets/actors.ts";
import { baseSpeedOf, burdenOf } from "../sheets/character.ts";
import type { ClassData } from "../sheets/items.ts";
import { priceOf } from "../sheets/prices.ts";
import type { Ware } from "./books.ts";

/** A later wish for the same need takes the place of an earlier one. */
type Wish = readonly [need: string, ...names: string[]];

/** No kit leaves its bearer less than this share of their speed. */
const LEAST_PACE = 0.5;

const BOW = ["Short bow", "Arrows"];
const SLING = ["Sling", "Sling stones"];

function armsOf({ weapons, prime }: ClassData): { cheap: string; good: string; missile: string[]; spare: string } {
  switch (weapons) {
    case "dagger":
      return { cheap: "Dagger", good: "Dagger", missile: ["Burning oil"], spare: "Silver dagger" };
    case "blunt":
      return { cheap: "Club", good: "Mace", missile: SLING, spare: "Holy water" };
    case "notLarge":
      return {
        cheap: "Hand axe",
        good: prime.first === "str" ? "Battle axe" : "Short sword",
        missile: BOW,
        spare: "Dagger",
      };
    case "any":
      return { cheap: "Spear", good: "Sword", missile: BOW, spare: "Dagger" };
  }
}

/** The most pressing first. */
export function wishesOf(ofClass: ClassData): Wish[] {
  const { armour, caster, backstab, weapons } = ofClass;
  const { cheap, good, missile, spare } = armsOf(ofClass);
  const wishes: (Wish | false)[] = [
    ["weapon", cheap],
    armour !== "none" && ["armour", "Padded armour"],
    caster === "magicUser" && ["book", "Spell book"],
    armour !== "none" && ["armour", "Leather armour"],
    ["weapon", good],
    ["light", "Torch"],
    caster === "cleric" && ["symbol", "Holy symbol"],
    backstab && ["tools", "Thieves' tools"],
    armour === "any" && ["shield", "Shield"],
    armour === "any" && ["armour", "Chain mail"],
    armour === "any" && ["armour", "Plate mail"],
    ["fire", "Tinderbox"],
    ["pack", "Small sack"],
    ["water", "Waterskin"],
    weapons !== "dagger" && ["missile", ...SLING],
    ["food", "Fresh rations"],
    ["pack", "Backpack"],
    ["missile", ...missile],
    ["spare", spare],
    ["food", "Rations"],
    ["light", "Lantern", "Lamp oil"],
    backstab && ["rope", "Rope"],
    armour === "none" && ["mirror", "Steel mirror"],
  ];
  return wishes.filter((wish) => wish !== false);
}

export function priceOfAll(wares: readonly Ware[]): number {
  return wares.reduce((sum, ware) => sum + priceOf(ware), 0);
}

/** One lot of each, for no more than that many copper pieces. Its chief weapon comes first, and so is the one in hand. */
export function kitFor<Stock extends Ware>(
  rules: Rules,
  data: CharacterData,
  ofClass: ClassData,
  goods: readonly Stock[],
  copper: number,
): Stock[] {
  let kit = new Map<string, Stock[]>();
  const grant = ([need, ...names]: Wish): void => {
    const wares = names.flatMap((name) => goods.find((ware) => ware.name === name) ?? []);
    const tried = new Map(kit).set(need, wares);
    const all = [...tried.values()].flat();
    const left = copper - priceOfAll(all);
    if (wares.length < names.length || left < 0) return;
    const { speed } = burdenOf(rules, { ...data, coins: coinsFor(left) }, all);
    // However weak, nobody goes without a weapon and some armour.
    if (kit.size < 2 || speed >= baseSpeedOf(rules, data) * LEAST_PACE) kit = tried;
  };
  const wishes = wishesOf(ofClass);
  wishes.forEach(grant);
  // A lantern is lighter than torches, and may have made room for what was passed over.
  wishes.filter(([need]) => !kit.has(need)).forEach(grant);
  return [...kit.values()].flat();
}
