/** Old-School Essentials. */
import { ABILITY_SCALES } from "../../rules/base/scales.ts";
import { modifierText } from "../../statblock/values/hit-dice.ts";
import type {
  ForeignCharacter,
  ForeignCreature,
  ForeignItem,
  ForeignMonster,
  ForeignSystem,
} from "../model/foreign.ts";
import type { Remarks } from "../model/remarks.ts";
import type { Stored } from "../model/stored.ts";
import { ascendingOf, COUNT, hitPointsOf, LEVEL, paragraphs, savesOf, scoresOf, slotsOf, TWIN_SUM } from "./common.ts";
import { belongingsOf, UNARMOURED } from "./ose-items.ts";
import { treasureTypeOf } from "./ose-treasure.ts";

const SAVES = ["death", "wand", "paralysis", "breath", "spell"].map((save) => `saves.${save}`);
const USUAL_EXPLORATION = { ld: 1, od: 2, sd: 1, ft: 1 };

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
  // It is added to a blow and to its damage, just as STR is.
  const melee = system.number("thac0.mod.melee");
  if (melee) remarks.add("meleeAsStrength", { figure: modifierText(melee) });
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
    modifiers: melee ? { str: ABILITY_SCALES.classic(scores.str ?? 10) + melee } : {},
    damageBonus: 0,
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
