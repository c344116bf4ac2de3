import { ABILITY_SCALES } from "../rules/base/scales.ts";
import { ABILITY_SCORES } from "../rules/model/stature.ts";
import { paceOf } from "./block.ts";
import { armourBonusOf, isShield, itemOf } from "./items.ts";
import { shippedAs } from "./known.ts";
import type { Conversion, NewCharacter, NewItem } from "./model/conversion.ts";
import type { ForeignArmour, ForeignCharacter, ForeignItem, ForeignSystem } from "./model/foreign.ts";
import type { Remarks } from "./model/remarks.ts";

const USUAL_SCORE = 10;

/** Where a system does not say what is worn: the suit and the shield that come nearest to the AC that was typed. */
function dressed(
  { items, ac, scores, modifiers }: ForeignCharacter,
  { unarmouredAc }: ForeignSystem,
  remarks: Remarks,
): readonly ForeignItem[] {
  const armour = items.filter((item) => item.type === "armor").filter(({ equipped }) => equipped === null);
  if (!armour.length) return items;
  const bare = unarmouredAc + (modifiers.dex ?? ABILITY_SCALES.classic(scores.dex ?? USUAL_SCORE));
  const choices = (shields: boolean): ForeignArmour[][] => [
    ...new Map(
      armour.filter((item) => isShield(item) === shields).map((item) => [armourBonusOf(item), [item]]),
    ).values(),
    [],
  ];
  const miss = (worn: readonly ForeignArmour[]): number => {
    const gives = worn.reduce((sum, item) => sum + armourBonusOf(item), bare);
    return ac === null ? -gives : Math.abs(ac - gives);
  };
  const outfits = choices(false).flatMap((suit) => choices(true).map((shield) => [...suit, ...shield]));
  const worn = outfits.reduce((best, other) => (miss(other) < miss(best) ? other : best));
  if (worn.length) remarks.add("worn", { names: worn.map(({ name }) => name).join(", ") });
  return items.map((item) => (item.type === "armor" ? { ...item, equipped: worn.includes(item) } : item));
}

function classItemOf({ className, race }: ForeignCharacter): NewItem | null {
  // "Dwarf Fighter" is a fighter, if the race is given beside it.
  const named =
    race && className.toLowerCase().startsWith(`${race.toLowerCase()} `) ? className.slice(race.length + 1) : className;
  // "Cleric (druid)" is not simply a cleric.
  const shipped = named.includes("(") ? null : shippedAs(named, ["class"]);
  return shipped && { type: "class", name: shipped.name, img: "", text: "", facts: [], shipped, system: {} };
}

function sheetOf(own: ForeignCharacter, hasKnownClass: boolean): NewCharacter["system"] {
  const { hp, maxHp, scores, retainer, alignment, coins } = own;
  const max = maxHp ?? hp;
  return {
    ...(max !== null && { hp: { value: hp ?? max, max } }),
    ...(/^(?:halfling|gnome)$/i.test(own.race) && { size: "small" }),
    ...(retainer && {
      service: {
        ...(retainer.loyalty && { loyalty: retainer.loyalty }),
        ...(retainer.share && { share: retainer.share }),
      },
    }),
    abilities: Object.fromEntries(ABILITY_SCORES.map((name) => [name, scores[name] ?? USUAL_SCORE])),
    title: hasKnownClass ? "" : own.className,
    level: own.level ?? 1,
    xp: own.xp ?? 0,
    alignment,
    coins,
  };
}

export function characterOf(
  stored: ForeignCharacter,
  from: ForeignSystem,
  remarks: Remarks,
): Pick<Conversion, "creature" | "items" | "notes"> {
  const own = { ...stored, speed: paceOf(stored, from.name, remarks).speed, items: dressed(stored, from, remarks) };
  const ofClass = classItemOf(own);
  if (!own.className) remarks.add("missing", {}, "class");
  else if (!ofClass) remarks.add("class", { name: own.className });
  if (own.level === null) remarks.add("missing", {}, "level");
  if (own.hp === null && own.maxHp === null) remarks.add("missing", {}, "hp");
  if (Object.values(own.scores).includes(null)) remarks.add("missing", {}, "abilities");
  if (own.retainer) remarks.add("retainer");
  remarks.keep("race", own.race);
  return {
    creature: { type: "character", system: sheetOf(own, ofClass !== null), own, hasKnownClass: ofClass !== null },
    items: [...(ofClass ? [ofClass] : []), ...own.items.map((item) => itemOf(item, own.className, remarks))],
    notes: own.notes,
  };
}
