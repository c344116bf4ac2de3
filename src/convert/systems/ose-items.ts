/** What an Old-School Essentials actor carries and knows. */
import { type Coin, COINS, type Coins, IN_COPPER } from "../../rules/model/coins.ts";
import { rangeUpTo } from "../../statblock/values/damage.ts";
import type { Range } from "../../statblock/model/types.ts";
import type {
  Described,
  ForeignArmour,
  ForeignCreature,
  ForeignGear,
  ForeignGoods,
  ForeignItem,
  ForeignWeapon,
} from "../model/foreign.ts";
import type { Remarks } from "../model/remarks.ts";
import type { Stored } from "../model/stored.ts";
import { ascendingOf, COUNT, FIGURE, itemsOf, withFacts } from "./common.ts";

export const UNARMOURED = 10;
const COINS_A_POUND = 10;
const BLANK_ARMOUR = [9, 10] as const;
const METALS: Record<Coin, string> = { pp: "platinum", gp: "gold", ep: "electrum", sp: "silver", cp: "copper" };
const COIN_NAMES = COINS.map(
  (coin) => [coin, new RegExp(`^(?=.)(?:${METALS[coin]}(?:coins?|pieces?)?)?(?:${coin})?$`)] as const,
);
/** A tag is stored in the language in which it was typed. */
const TWO_HANDED = /two.?handed|zweihänd|(?:dues|dos|deux|due|duas).m[aã]|dwuręczn|tvåhand|двуручн|양손|双手/i;
const CHARGE = /^(?:charge|envestir|sturm|carga|carica|돌진|冲锋)$/i;
const SPLASH = /splash|esquitxa|dispersión|^zone$|^ad area|^areaeffekt|obszarowa|respingar|всплеск|범위|溅射/i;

function goodsOf(system: Stored, described: Described, remarks: Remarks): ForeignGoods {
  // The price of torches or arrows is that of a full bundle.
  const bundle = system.isOn("treasure") ? 1 : Math.max(1, system.number("quantity.max") ?? 1);
  return {
    ...described,
    quantity: remarks.whole("quantity", system.text("quantity"), COUNT) ?? 1,
    weight: (system.number("weight") ?? 0) / COINS_A_POUND,
    cost: (system.number("cost") ?? 0) / bundle,
    equipped: system.isOn("equipped"),
  };
}

function rangeOf(range: Stored): Range | null {
  const [short, medium, long] = ["short", "medium", "long"].map((band) => range.number(band));
  if (short && medium && long) return { short, medium, long };
  const furthest = Math.max(short ?? 0, medium ?? 0, long ?? 0);
  return furthest ? rangeUpTo(furthest) : null;
}

function weaponOf(system: Stored, described: Described, remarks: Remarks, bonusHurts: boolean): ForeignWeapon {
  const tags = system.list("tags").map((tag) => tag.text());
  const [pattern, save] = [system.text("pattern"), system.text("save")];
  return {
    ...goodsOf(system, withFacts(described, ["tags", tags.join(", ")], ["save", save]), remarks),
    type: "weapon",
    damage: system.text("damage"),
    bonus: remarks.whole("attackBonus", system.text("bonus"), FIGURE) ?? 0,
    bonusHurts,
    melee: system.isOn("melee"),
    missile: system.isOn("missile"),
    range: rangeOf(system.at("range")),
    twoHanded: tags.some((tag) => TWO_HANDED.test(tag)),
    charges: tags.some((tag) => CHARGE.test(tag)),
    splashes: tags.some((tag) => SPLASH.test(tag)),
    rider: "",
    save,
    blows: Math.max(1, remarks.whole("attacks", system.text("counter.max"), [0, FIGURE[1]]) ?? 1),
    routine: pattern === "transparent" ? "" : pattern,
  };
}

function armourOf(system: Stored, described: Described, remarks: Remarks): ForeignArmour {
  const type = system.text("type");
  const stored = goodsOf(system, described, remarks);
  // A new suit starts with a quantity of 0, which the old system never looks at.
  const goods = { ...stored, quantity: stored.quantity || 1, type: "armor" } as const;
  if (type === "shield") {
    // A shield's figure is a bonus, and the one that is not shown may still be that of a blank suit.
    const figures = [system.number("ac"), system.number("aac")];
    return { ...goods, kind: type, bonus: figures.find((figure, at) => figure && figure !== BLANK_ARMOUR[at]) ?? null };
  }
  const ac = ascendingOf(remarks, "ac", [system.text("ac"), system.text("aac")], BLANK_ARMOUR);
  return { ...goods, kind: type === "heavy" ? type : "light", bonus: ac === null ? null : ac - UNARMOURED };
}

function coinOf({ type, name }: ForeignItem): Coin | undefined {
  const letters = name.toLowerCase().replace(/\P{L}/gu, "");
  return type === "gear" ? COIN_NAMES.find(([, names]) => names.test(letters))?.[0] : undefined;
}

/** Coins are items there. */
export function belongingsOf(actor: Stored, remarks: Remarks): Pick<ForeignCreature, "coins" | "items"> {
  const gear = (system: Stored, described: Described): ForeignGear => ({
    ...goodsOf(system, described, remarks),
    type: "gear",
    valuable: system.isOn("treasure"),
    full: system.number("quantity.max") ?? 0,
  });
  const items = itemsOf(actor, remarks, {
    item: gear,
    container: gear,
    weapon: (system, described) => weaponOf(system, described, remarks, !actor.system.isOn("config.ignoreBonusDamage")),
    armor: (system, described) => armourOf(system, described, remarks),
    spell: (system, described) => ({
      ...withFacts(
        described,
        ["duration", system.text("duration")],
        ["roll", system.text("roll")],
        ["save", system.text("save")],
      ),
      type: "spell",
      level: system.number("lvl"),
      caster: system.text("class"),
      prepared: Math.max(system.number("memorized") ?? 0, system.number("cast") ?? 0),
      left: system.number("cast") ?? 0,
      range: system.text("range"),
    }),
    ability: (system, described) => {
      const [roll, target, save] = [system.text("roll"), system.number("rollTarget"), system.text("save")];
      const isUnder = system.text("rollType") === "below";
      const against =
        roll && target ? ` ${isUnder ? "≤" : system.text("rollType") === "above" ? "≥" : "="} ${target}` : "";
      const told = withFacts(described, ["roll", roll + against], ["save", save]);
      return { ...told, type: "ability", save, roll, atMost: isUnder && target ? target : null };
    },
  });
  if (actor.list("items").some((item) => item.system.text("containerId"))) remarks.add("containers");
  const coins: Partial<Record<keyof Coins, number>> = {};
  for (const item of items) {
    const coin = coinOf(item);
    if (!coin || item.type !== "gear") continue;
    coins[coin] = (coins[coin] ?? 0) + item.quantity;
    const worth = IN_COPPER[coin] / IN_COPPER.gp;
    if (item.quantity && item.cost && item.cost !== worth) remarks.add("coinWorth", { coin, was: item.cost, worth });
  }
  return { coins, items: items.filter((item) => !coinOf(item)) };
}
