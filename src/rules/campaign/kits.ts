/** What a new character buys. Things go by their slugs in the compendia. */
import { coinsFor } from "../model/coins.ts";
import type { Rules } from "../model/declared.ts";
import type { CharacterData } from "../sheets/actors.ts";
import { baseSpeedOf, burdenOf } from "../sheets/character.ts";
import type { ClassData } from "../sheets/items.ts";
import { priceOf } from "../sheets/prices.ts";
import { slugOf } from "../sheets/slug.ts";
import type { Ware } from "./books.ts";

/** A later wish for the same need takes the place of an earlier one. */
type Wish = readonly [need: string, ...slugs: string[]];

/** No kit leaves its bearer less than this share of their speed. */
const LEAST_PACE = 0.5;

const BOW = ["short-bow", "arrows"];
const SLING = ["sling", "sling-stones"];

function armsOf({ weapons, prime }: ClassData): { cheap: string; good: string; missile: string[]; spare: string } {
  switch (weapons) {
    case "dagger":
      return { cheap: "dagger", good: "dagger", missile: ["burning-oil"], spare: "silver-dagger" };
    case "blunt":
      return { cheap: "club", good: "mace", missile: SLING, spare: "holy-water" };
    case "notLarge":
      return {
        cheap: "hand-axe",
        good: prime.first === "str" ? "battle-axe" : "short-sword",
        missile: BOW,
        spare: "dagger",
      };
    case "any":
      return { cheap: "spear", good: "sword", missile: BOW, spare: "dagger" };
  }
}

/** The most pressing first. */
export function wishesOf(ofClass: ClassData): Wish[] {
  const { armour, caster, backstab, weapons } = ofClass;
  const { cheap, good, missile, spare } = armsOf(ofClass);
  const wishes: (Wish | false)[] = [
    ["weapon", cheap],
    armour !== "none" && ["armour", "padded-armour"],
    caster === "magicUser" && ["book", "spell-book"],
    armour !== "none" && ["armour", "leather-armour"],
    ["weapon", good],
    ["light", "torch"],
    caster === "cleric" && ["symbol", "holy-symbol"],
    backstab && ["tools", "thieves-tools"],
    armour === "any" && ["shield", "shield"],
    armour === "any" && ["armour", "chain-mail"],
    armour === "any" && ["armour", "plate-mail"],
    ["fire", "tinderbox"],
    ["pack", "small-sack"],
    ["water", "waterskin"],
    weapons !== "dagger" && ["missile", ...SLING],
    ["food", "fresh-rations"],
    ["pack", "backpack"],
    ["missile", ...missile],
    ["spare", spare],
    ["food", "rations"],
    ["light", "lantern", "lamp-oil"],
    backstab && ["rope", "rope"],
    armour === "none" && ["mirror", "steel-mirror"],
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
  const grant = ([need, ...slugs]: Wish): void => {
    const wares = slugs.flatMap((slug) => goods.find(({ record }) => slugOf(record) === slug) ?? []);
    const tried = new Map(kit).set(need, wares);
    const all = [...tried.values()].flat();
    const left = copper - priceOfAll(all);
    if (wares.length < slugs.length || left < 0) return;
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
