/** Basic Fantasy. Its AC and attack bonuses are both about 1 higher than ours, and both are kept as they are. */
import { GOLD } from "../../rules/sheets/entries.ts";
import type { Range } from "../../statblock/model/types.ts";
import { numberOf } from "../../statblock/text/words.ts";
import { basicFantasyBonus } from "../../statblock/to-monster.ts";
import { rangeUpTo } from "../../statblock/values/damage.ts";
import { modifierText } from "../../statblock/values/hit-dice.ts";
import type {
  Described,
  ForeignCharacter,
  ForeignCreature,
  ForeignGoods,
  ForeignItem,
  ForeignMonster,
  ForeignSystem,
} from "../model/foreign.ts";
import { type Fact, known, type Remarks } from "../model/remarks.ts";
import type { Stored } from "../model/stored.ts";
import {
  coinsOf,
  COUNT,
  FIGURE,
  hitPointsOf,
  itemsOf,
  LEVEL,
  savesOf,
  scoresOf,
  slotsOf,
  withFacts,
} from "./common.ts";

const UNARMOURED = 11;
const SAVES = ["death", "wands", "paralysis", "breath", "spells"].map((save) => `saves.${save}`);
/** A number of feet that is only a long reach. */
const LONGEST_REACH = 20;

/** By Hit Dice, from less than one: the XP, and the XP for each special ability. */
const XP = [
  10, 25, 75, 145, 240, 360, 500, 670, 875, 1075, 1300, 1575, 1875, 2175, 2500, 2850, 3250, 3600, 4000, 4500, 5250,
  6000, 6750, 7500, 8250, 9000,
];
const XP_A_STAR = [
  3, 12, 25, 30, 40, 45, 55, 65, 70, 75, 90, 95, 100, 110, 115, 125, 135, 145, 160, 175, 200, 225, 250, 275, 300, 325,
];
const BEYOND_TABLE = { xp: 750, aStar: 25 };

function xpOf(dice: number, stars: number): number {
  const row = Math.min(dice, XP.length - 1);
  const aStar = (XP_A_STAR[row] ?? 0) + (dice - row) * BEYOND_TABLE.aStar;
  return (XP[row] ?? 0) + (dice - row) * BEYOND_TABLE.xp + stars * aStar;
}

function goodsOf(system: Stored, described: Described, remarks: Remarks, ...facts: Fact[]): ForeignGoods {
  const [price, weight] = [system.text("price"), system.text("weight")];
  const [cost, pounds] = [numberOf(price, { units: GOLD }), system.number("weight")];
  return {
    ...withFacts(described, ...facts, ["cost", cost === null ? price : ""], ["weight", pounds === null ? weight : ""]),
    quantity: remarks.whole("quantity", system.text("quantity"), COUNT) ?? 1,
    weight: pounds ?? 0,
    cost: cost ?? 0,
    equipped: null,
  };
}

/** Free text: "Melee", "70/140/210", "Melee/10/20/30" or "100'". */
function rangeOf(text: string): Range | null {
  const feet = (text.match(/\d{1,4}/g) ?? []).map(Number);
  const [short, medium, long] = feet;
  if (short && medium && long) return { short, medium, long };
  const furthest = Math.max(0, ...feet.slice(0, 2));
  return furthest > LONGEST_REACH ? rangeUpTo(furthest) : null;
}

function belongingsOf(actor: Stored, remarks: Remarks): ForeignItem[] {
  return itemsOf(actor, remarks, {
    item: (system, described) => ({ ...goodsOf(system, described, remarks), type: "gear", valuable: false }),
    weapon: (system, described) => {
      const reach = system.text("range");
      const range = rangeOf(reach);
      return {
        ...goodsOf(system, described, remarks, ["range", range || /^melee$/i.test(reach) ? "" : reach]),
        type: "weapon",
        damage: system.text("damage"),
        bonus: remarks.whole("attackBonus", system.text("bonusAb"), FIGURE) ?? 0,
        bonusHurts: false,
        melee: !range || /melee/i.test(reach),
        missile: range !== null,
        range,
        twoHanded: /^l/i.test(system.text("size")),
        rider: "",
        save: "",
        blows: null,
        routine: "",
      };
    },
    armor: (system, described) => {
      const ac = remarks.whole("ac", system.text("armorClass"), FIGURE);
      // A shield has its bonus there, and a suit the AC that it gives.
      const isBonus = ac !== null && ac < UNARMOURED - 1;
      const bonus = ac === null || isBonus ? ac : ac - UNARMOURED;
      return { ...goodsOf(system, described, remarks), type: "armor", kind: isBonus ? "shield" : null, bonus };
    },
    spell: (system, described) => ({
      ...withFacts(described, ["duration", system.text("duration")]),
      type: "spell",
      level: system.number("spellLevel"),
      caster: system.text("class"),
      prepared: system.number("prepared") ?? 0,
      left: system.number("prepared") ?? 0,
      range: system.text("range"),
    }),
    feature: (system, described) => {
      const [roll, target] = [system.text("formula"), system.text("targetNumber")];
      const isUnder = system.at("rollUnder.value").value !== false;
      const facts = known(["roll", target ? `${roll} ${isUnder ? "≤" : "≥"} ${target}` : roll]);
      return {
        ...described,
        facts,
        type: "ability",
        save: "",
        roll,
        atMost: isUnder ? numberOf(target.replace("%", "")) : null,
      };
    },
  });
}

function creatureOf(actor: Stored, remarks: Remarks): Omit<ForeignCreature, "attackBonus" | "xp"> {
  const { system } = actor;
  return {
    ...hitPointsOf(system.at("hitPoints"), remarks),
    ac: remarks.whole("ac", system.text("armorClass"), FIGURE),
    saves: savesOf(system, remarks, SAVES),
    initiative: system.number("initBonus") ?? 0,
    missileBonus: 0,
    alignment: "",
    movement: system.text("move"),
    speed: null,
    notes: system.prose("biography"),
    coins: coinsOf(system.at("money"), remarks),
    items: belongingsOf(actor, remarks),
  };
}

function character(actor: Stored, remarks: Remarks): ForeignCharacter {
  const { system } = actor;
  for (const field of ["age", "sex"] as const) remarks.keep(field, system.text(field));
  return {
    ...creatureOf(actor, remarks),
    attackBonus: remarks.whole("attackBonus", system.text("attackBonus"), FIGURE),
    xp: remarks.whole("xp", system.text("xp")),
    className: system.text("class"),
    race: system.text("race"),
    level: remarks.whole("level", system.text("level"), LEVEL),
    hitDie: null,
    nextLevel: remarks.whole("nextLevel", system.text("xp.next"), COUNT),
    scores: scoresOf(system.at("abilities"), remarks),
    modifiers: {},
    damageBonus: 0,
    slots: slotsOf(remarks, (level) => system.text(`spellsPerLevel.value.${level}`)),
    isSlowedByLoad: false,
    retainer: null,
  };
}

/** Its stored attack bonus and XP are stale: the system derives both from Hit Dice. */
function monster(actor: Stored, remarks: Remarks): ForeignMonster {
  const { system } = actor;
  const dice = system.number("hitDice.number");
  const sides = Number(/\d{1,3}/.exec(system.text("hitDice.size"))?.[0] ?? 8);
  const modifier = remarks.whole("hitDice", system.text("hitDice.mod"), FIGURE) ?? 0;
  const stars = remarks.whole("hitDice", system.text("specialAbility"), [0, 9]) ?? 0;
  const isPuny = dice === 1 && (modifier < 0 || sides < 8);
  const thrown = dice === null ? system.text("hitDice.number") : `${dice}d${sides}${modifierText(modifier)}`;
  return {
    ...creatureOf(actor, remarks),
    attackBonus: dice === null ? null : basicFantasyBonus(dice),
    xp: dice === null ? null : xpOf(isPuny ? 0 : Math.max(0, Math.floor(dice)), stars),
    hitDice: thrown + "*".repeat(stars),
    idleHp: [1, 10],
    morale: system.text("morale"),
    meleeBonus: 0,
    appearing: system.text("numberAppearing"),
    treasure: system.text("treasureType"),
    special: "",
  };
}

export const BASIC_FANTASY: ForeignSystem = {
  name: "basicFantasy",
  ids: ["basicfantasyrpg"],
  monsterType: "monster",
  unarmouredAc: UNARMOURED,
  fits: (system) => system.has("hitPoints") && system.has("armorClass.value"),
  character,
  monster,
};
