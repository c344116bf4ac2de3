/** Swords & Wizardry. */
import { COINS, IN_COPPER } from "../../rules/model/coins.ts";
import { SPELL_LEVELS } from "../../rules/sheets/actors.ts";
import type {
  Described,
  ForeignCharacter,
  ForeignCreature,
  ForeignGoods,
  ForeignItem,
  ForeignMonster,
  ForeignSystem,
} from "../model/foreign.ts";
import type { Remarks } from "../model/remarks.ts";
import type { Stored } from "../model/stored.ts";
import {
  ascendingOf,
  coinsOf,
  COUNT,
  FIGURE,
  hitPointsOf,
  itemsOf,
  LEVEL,
  savesOf,
  scoresOf,
  slotsOf,
  TWIN_SUM,
  withFacts,
} from "./common.ts";

const UNARMOURED = 10;
const ONE_SAVE = Array.from({ length: 5 }, () => "save");
const PLAYED_MODIFIERS = ["toHit", "damage", "missileToHit", "ac", "hp"];

function goodsOf(system: Stored, described: Described, remarks: Remarks): ForeignGoods {
  return {
    ...described,
    quantity: remarks.whole("quantity", system.text("quantity"), COUNT) ?? 1,
    weight: system.number("weight") ?? 0,
    cost: COINS.reduce((sum, coin) => sum + (system.number(coin) ?? 0) * IN_COPPER[coin], 0) / IN_COPPER.gp,
    equipped: null,
  };
}

function belongingsOf(actor: Stored, remarks: Remarks): ForeignItem[] {
  const memorised = SPELL_LEVELS.flatMap((level) => actor.system.list(`spellSlots.${level}.memorized`)).map((id) =>
    id.text(),
  );
  return itemsOf(actor, remarks, {
    item: (system, described) => ({ ...goodsOf(system, described, remarks), type: "gear", valuable: false }),
    weapon: (system, described) => {
      const [missile, step] = [system.isOn("missile"), system.number("range")];
      return {
        ...goodsOf(system, described, remarks),
        type: "weapon",
        damage: system.text("damageFormula"),
        bonus: remarks.whole("attackBonus", system.text("modifier"), FIGURE) ?? 0,
        bonusHurts: false,
        melee: !missile,
        missile: missile || Boolean(step),
        // Its one range is an increment.
        range: step ? { short: step, medium: 2 * step, long: 3 * step } : null,
        twoHanded: false,
        rider: system.text("specialDamage"),
        save: "",
        blows: missile ? Math.max(1, Math.floor(system.number("rateOfFire") ?? 1)) : null,
        routine: "",
      };
    },
    armor: (system, described) => ({
      ...goodsOf(system, described, remarks),
      type: "armor",
      kind: null,
      bonus: Math.abs(remarks.whole("ac", system.text("effectOnAC"), FIGURE) ?? 0) || null,
    }),
    spell: (system, described, item) => {
      const prepared = memorised.filter((id) => id && id === item.text("_id")).length;
      const told = withFacts(described, ["duration", system.text("duration")]);
      return {
        ...told,
        type: "spell",
        level: system.number("spellLevel"),
        caster: "",
        prepared,
        left: prepared,
        range: system.text("range"),
      };
    },
    feature: (system, described) => {
      const [roll, target] = [system.text("formula"), system.text("target")];
      const isUnder = system.text("targetType") !== "ascending";
      // Every feature starts with this roll, whether it has one or not.
      const isUntouched = roll === "d6" && target === "1";
      const told = withFacts(described, ["roll", roll && `${roll} ${isUnder ? "≤" : "≥"} ${target}`]);
      return {
        ...told,
        type: "ability",
        save: "",
        roll,
        atMost: isUnder && !isUntouched ? system.number("target") : null,
      };
    },
  });
}

function creatureOf(actor: Stored, remarks: Remarks): ForeignCreature {
  const { system } = actor;
  for (const kind of ["gems", "misc"]) remarks.keep("treasure", system.prose(`treasure.${kind}`));
  return {
    ...hitPointsOf(system.at("hp"), remarks),
    ac: ascendingOf(remarks, "ac", [system.text("ac"), system.text("aac")], [TWIN_SUM - UNARMOURED, UNARMOURED]),
    attackBonus: ascendingOf(remarks, "attackBonus", [system.text("tHAC0"), system.text("tHAACB")], [TWIN_SUM, 0]),
    saves: savesOf(system, remarks, ONE_SAVE),
    initiative: 0,
    missileBonus: 0,
    xp: remarks.whole("xp", system.text("xp"), COUNT),
    alignment: system.text("alignment"),
    movement: system.text("moveRate"),
    speed: null,
    notes: system.prose("description"),
    coins: coinsOf(system.at("treasure"), remarks),
    items: belongingsOf(actor, remarks),
  };
}

/** Its modifiers are typed by hand, and the one to hit counts for missiles too. */
function character(actor: Stored, remarks: Remarks): ForeignCharacter {
  const { system } = actor;
  const modifiers = system.at("modifiers");
  const [str = 0, damage = 0, dex = 0, , con = 0] = PLAYED_MODIFIERS.map((name) => modifiers.number(name) ?? 0);
  const others = modifiers.keys.filter(
    (name) => !PLAYED_MODIFIERS.includes(name) && modifiers.number(name) !== 0 && modifiers.text(name),
  );
  for (const field of ["age", "deity"] as const) remarks.keep(field, system.text(field));
  remarks.keep("xpBonus", system.number("xpBonus") ? `${system.text("xpBonus")}%` : "");
  remarks.keep("modifiers", others.map((name) => `${name} ${modifiers.text(name)}`).join(", "));
  return {
    ...creatureOf(actor, remarks),
    missileBonus: str,
    damageBonus: damage - str,
    className: system.text("class"),
    race: system.text("ancestry"),
    level: remarks.whole("level", system.text("level"), LEVEL),
    hitDie: null,
    nextLevel: null,
    scores: scoresOf(system.at("abilities"), remarks),
    modifiers: { str, dex, con },
    slots: slotsOf(remarks, (level) => system.text(`spellSlots.${level}.max`)),
    isSlowedByLoad: false,
    retainer: null,
  };
}

function monster(actor: Stored, remarks: Remarks): ForeignMonster {
  const { system } = actor;
  remarks.keep("challenge", system.text("cl").replace(/^0$/, ""));
  remarks.keep("inLair", system.text("percentInLair").replace(/^0$/, ""));
  return {
    ...creatureOf(actor, remarks),
    hitDice: system.text("hd"),
    idleHp: [],
    morale: system.text("morale"),
    meleeBonus: 0,
    appearing: system.text("numberEncountered"),
    treasure: "",
    special: system.prose("special"),
  };
}

export const SWORDS_WIZARDRY: ForeignSystem = {
  name: "swordsWizardry",
  ids: ["swords-wizardry"],
  monsterType: "npc",
  unarmouredAc: UNARMOURED,
  fits: (system) =>
    system.has("hp") && system.has("save") && ["tHAC0", "tHAACB", "moveRate"].some((path) => system.has(path)),
  character,
  monster,
};
