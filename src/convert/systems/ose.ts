/** Old-School Essentials. */
import { ABILITY_SCALES } from "../../rules/base/scales.ts";
import { type Coin, COINS, type Coins, IN_COPPER } from "../../rules/model/coins.ts";
import { rangeUpTo } from "../../statblock/values/damage.ts";
import type { Range } from "../../statblock/model/types.ts";
import type {
  ForeignArmour,
  ForeignCharacter,
  ForeignCreature,
  ForeignGear,
  ForeignGoods,
  ForeignItem,
  ForeignMonster,
  ForeignSystem,
  ForeignWeapon,
} from "../model/foreign.ts";
import type { Remarks } from "../model/remarks.ts";
import type { Stored } from "../model/stored.ts";
import {
  ascendingOf,
  COUNT,
  type Described,
  FIGURE,
  hitPointsOf,
  itemsOf,
  LEVEL,
  paragraphs,
  savesOf,
  scoresOf,
  slotsOf,
  TWIN_SUM,
  withFacts,
} from "./common.ts";
import { treasureTypeOf } from "./ose-treasure.ts";

const UNARMOURED = 10;
const COINS_A_POUND = 10;
const BLANK_ARMOUR = [9, 10] as const;
const SAVES = ["death", "wand", "paralysis", "breath", "spell"].map((save) => `saves.${save}`);
const METALS: Record<Coin, string> = { pp: "platinum", gp: "gold", ep: "electrum", sp: "silver", cp: "copper" };
const COIN_NAMES = COINS.map(
  (coin) => [coin, new RegExp(`^(?=.)(?:${METALS[coin]}(?:coins?|pieces?)?)?(?:${coin})?$`)] as const,
);
const USUAL_EXPLORATION = { ld: 1, od: 2, sd: 1, ft: 1 };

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
    twoHanded: tags.some((tag) => /two.?handed/i.test(tag)),
    rider: "",
    save,
    blows: Math.max(1, remarks.whole("attacks", system.text("counter.max"), [0, FIGURE[1]]) ?? 1),
    routine: pattern === "transparent" ? "" : pattern,
  };
}

function armourOf(system: Stored, described: Described, remarks: Remarks): ForeignArmour {
  const type = system.text("type");
  const goods = { ...goodsOf(system, described, remarks), type: "armor" } as const;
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
function belongingsOf(actor: Stored, remarks: Remarks): Pick<ForeignCreature, "coins" | "items"> {
  const gear = (system: Stored, described: Described): ForeignGear => ({
    ...goodsOf(system, described, remarks),
    type: "gear",
    valuable: system.isOn("treasure"),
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

function creatureOf(actor: Stored, remarks: Remarks): Omit<ForeignCreature, "ac" | "xp"> {
  const { system } = actor;
  const aTurn = remarks.whole("movement", system.text("movement.base"), COUNT);
  remarks.keep(
    "languages",
    system
      .list("languages.value")
      .map((language) => language.text())
      .join(", "),
  );
  return {
    ...hitPointsOf(system.at("hp"), remarks),
    ...belongingsOf(actor, remarks),
    attackBonus: ascendingOf(remarks, "attackBonus", [system.text("thac0"), system.text("thac0.bba")], [TWIN_SUM, 0]),
    saves: savesOf(system, remarks, SAVES),
    initiative: system.number("initiative.mod") ?? 0,
    missileBonus: system.number("thac0.mod.missile") ?? 0,
    alignment: system.text("details.alignment"),
    movement: system.text("details.movement") || system.text("movement"),
    speed: aTurn === null ? null : Math.round(aTurn / 3),
    notes: paragraphs(system.prose("details.biography"), system.prose("details.notes")),
  };
}

function acModifierOf(system: Stored): number {
  return [system.number("ac.mod"), system.number("aac.mod")].find(Boolean) ?? 0;
}

/** The stored one means nothing: it is worked out from the first suit and the first shield that are equipped. */
function armourClassOf(system: Stored, items: readonly ForeignItem[], dex: number | null): number {
  const worn = items.filter((item) => item.type === "armor").filter(({ equipped }) => equipped);
  const suit = worn.find(({ kind }) => kind !== "shield")?.bonus ?? 0;
  const shield = worn.find(({ kind }) => kind === "shield");
  return (
    UNARMOURED + suit + (shield ? (shield.bonus ?? 1) : 0) + ABILITY_SCALES.classic(dex ?? 10) + acModifierOf(system)
  );
}

function character(actor: Stored, remarks: Remarks): ForeignCharacter {
  const { system } = actor;
  const creature = creatureOf(actor, remarks);
  const scores = scoresOf(system.at("scores"), remarks);
  const share = system.number("details.xp.share");
  const knacks = Object.entries(USUAL_EXPLORATION).filter(
    ([key, usual]) => (system.number(`exploration.${key}`) ?? usual) !== usual,
  );
  remarks.keep("title", system.text("details.title"));
  remarks.keep("wage", system.text("retainer.wage"));
  remarks.keep(
    "exploration",
    knacks.map(([key]) => `${key.toUpperCase()} ${system.text(`exploration.${key}`)}/6`).join(", "),
  );
  remarks.keep("xpBonus", system.number("details.xp.bonus") ? `${system.text("details.xp.bonus")}%` : "");
  remarks.leave("meleeBonus", system.number("thac0.mod.melee"));
  remarks.leave("magicSaveBonus", system.number("details.magic.bonus"));
  return {
    ...creature,
    ac: armourClassOf(system, creature.items, scores.dex),
    xp: remarks.whole("xp", system.text("details.xp")),
    className: system.text("details.class"),
    race: "",
    level: remarks.whole("level", system.text("details.level"), LEVEL),
    hitDie: Number(/d(\d{1,2})\b/.exec(system.text("hp.hd"))?.[1]) || null,
    nextLevel: remarks.whole("nextLevel", system.text("details.xp.next"), COUNT),
    scores,
    modifiers: {},
    slots: slotsOf(remarks, (level) => system.text(`spells.${level}.max`)),
    isSlowedByLoad: system.at("config.movementAuto").value !== false,
    retainer: system.isOn("retainer.enabled")
      ? { loyalty: system.number("retainer.loyalty"), share: share && share / 100 }
      : null,
  };
}

function monster(actor: Stored, remarks: Remarks): ForeignMonster {
  const { system } = actor;
  const [dungeon = "", wild = ""] = ["d", "w"].map((place) => system.text(`details.appearing.${place}`));
  const link = system.text("details.treasure.table");
  const treasure = system.text("details.treasure.type") || treasureTypeOf(link);
  if (link && !treasure) remarks.doubt("treasure", link, null);
  remarks.leave("acModifier", acModifierOf(system));
  remarks.keep("attacks", system.text("attacks"));
  const stars = remarks.whole("hitDice", system.text("details.specialAbilities"), [0, 9]) ?? 0;
  return {
    ...creatureOf(actor, remarks),
    ac: ascendingOf(remarks, "ac", [system.text("ac"), system.text("aac")], [0, 0]),
    xp: remarks.whole("xp", system.text("details.xp"), COUNT),
    hitDice: system.text("hp.hd") + "*".repeat(stars),
    idleHp: [],
    morale: system.text("details.morale"),
    meleeBonus: system.number("thac0.mod.melee") ?? 0,
    appearing: wild ? `${dungeon || 0} (${wild})` : dungeon,
    treasure,
    special: "",
  };
}

export const OSE: ForeignSystem = {
  name: "ose",
  ids: ["ose", "ose-dev"],
  monsterType: "monster",
  unarmouredAc: UNARMOURED,
  fits: (system) =>
    system.has("hp") &&
    ["thac0.bba", "saves.wand", "scores.str", "hp.hd"].some((path) => system.has(path)) &&
    system.has("details"),
  character,
  monster,
};
