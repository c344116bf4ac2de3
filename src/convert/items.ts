/** Each of an actor's belongings as one of ours: a shipped item with its own figures laid over it, or else text. */
import { armOf } from "../statblock/model/arms.ts";
import { modifierText } from "../statblock/values/hit-dice.ts";
import { damageOf, flatPartOf, withBonus } from "./damage.ts";
import { shippedAs } from "./known.ts";
import { bundleIn, countOf } from "./lots.ts";
import type { ItemFields, NewItem } from "./model/conversion.ts";
import type {
  ForeignAbility,
  ForeignArmour,
  ForeignGear,
  ForeignGoods,
  ForeignItem,
  ForeignSpell,
  ForeignWeapon,
} from "./model/foreign.ts";
import { known, type Remarks } from "./model/remarks.ts";
import { itemPictureOf } from "./pictures.ts";

type Found = Pick<NewItem, "type" | "shipped" | "system"> & Partial<NewItem>;

const PLUS = /(?:^|,? )\(?([+\-−][1-5])(?![\dd])\)?/;
/** One compendium numbers its spells: "MU1.06 Magic Missile". A star marks one that can be reversed. */
const SPELL_MARKS = /^(?:[A-Z]{1,2}) ?\d\.\d{1,2}r? |\*+$/g;
const LIGHT_ARMOUR = 3;
const CLERICAL = /cleric|druid|priest|paladin|divine/i;
const ARCANE = /magic|mage|wizard|illusionist|arcane/i;

/** Each of our classes' skills, by the words that other books have for it. */
const SKILLS: readonly (readonly [RegExp, ...string[]])[] = [
  [/^open(?:ing)? locks?\b/i, "Open locks"],
  [/^find (?:or|and|&|\/) remove (?:treasure )?traps\b/i, "Find traps", "Remove traps"],
  [/^find traps\b/i, "Find traps"],
  [/^remove traps\b/i, "Remove traps"],
  [/^pick(?:ing)? pockets?\b/i, "Pick pockets"],
  [/^mov(?:e|ing) silently\b/i, "Move silently"],
  [/^hid(?:e|ing)(?: in shadows\b|$)/i, "Hide in shadows"],
  [/^climb(?:ing)? (?:walls|sheer surfaces)\b/i, "Climb walls"],
  [/^(?:hear (?:noise|sounds)|listen(?:ing)?(?: at doors)?)\b/i, "Hear noise"],
  [/^detect room traps\b/i, "Find room traps"],
  [/^detect construction tricks\b/i, "Read stonework"],
  [/^(?:detect|find) secret doors$/i, "Find secret doors"],
  [/^hiding in dungeons\b/i, "Hide in dungeons"],
  [/^hiding in woods\b/i, "Hide in woods"],
];

function plusIn(name: string): number {
  return Number(PLUS.exec(name)?.[1]?.replace("−", "-") ?? 0);
}

/** A magic one that is not shipped starts from the plain one. */
function armsNamed(name: string, type: "weapon" | "armor"): NewItem["shipped"] {
  const plain = shippedAs(name.replace(PLUS, ""), [type]);
  return (
    shippedAs(name, [type]) ?? (plain && shippedAs(`${plain.name} ${modifierText(plusIn(name))}`, [type])) ?? plain
  );
}

/** Ours fill in for a weight or a price that is not given, or that may be a whole bundle's. */
function goodsOf({ name, quantity, weight, cost }: ForeignGoods, shipped: NewItem["shipped"]): ItemFields {
  const isBundle = shipped && (quantity > 1 || bundleIn(name) !== null);
  return { quantity, ...(!isBundle && weight > 0 && { weight }), ...(!isBundle && cost > 0 && { cost }) };
}

function weaponOf(item: ForeignWeapon, remarks: Remarks): Found {
  const { name, bonus, melee, missile, range, twoHanded, equipped, rider, charges = false, splashes = false } = item;
  const shipped = armsNamed(name, "weapon");
  const { dice, note } = damageOf(item, remarks);
  const isInDice = (figure: number): boolean => flatPartOf(dice) === figure;
  // Our plus counts to hit and to damage, and makes it magical.
  const plus = plusIn(name) || (item.bonusHurts || isInDice(bonus) ? bonus : 0);
  if (plus && plus !== plusIn(name)) remarks.add("plus", { name, plus });
  if (bonus && bonus !== plus) remarks.add("toHit", { name, bonus: bonus - plus });
  const arm = armOf(name);
  const shape: ItemFields = {
    kind: missile && !melee ? (splashes || (arm && arm.kind !== "missile") ? "thrown" : "missile") : "melee",
    traits: { throwable: missile && melee, silver: /silver/i.test(name), charges, touch: splashes },
    ...(arm?.build && { build: arm.build }),
    ...(arm?.build?.startsWith("twoHanded") && { grip: "twoHanded" }),
  };
  const system: ItemFields = {
    ...goodsOf(item, shipped),
    ...(shipped ? missile && melee && { traits: { throwable: true } } : shape),
    ...((twoHanded || /two.?handed/i.test(name)) && { grip: "twoHanded" }),
    ...((dice || !shipped) && { damage: isInDice(plus) ? withBonus(dice, -plus) : dice }),
    ...(range && { range }),
    ...((note || rider) && { reminder: [note, rider].filter(Boolean).join("; ") }),
    plus,
    state: equipped === false ? "stowed" : "held",
  };
  const toHit = bonus && bonus !== plus ? String(bonus) : "";
  return { type: "weapon", shipped, system, facts: [...item.facts, ...known(["attackBonus", toHit])] };
}

export function isShield({ kind, name }: ForeignArmour): boolean {
  return kind === "shield" || (kind === null && /shield|buckler/i.test(name));
}

/** With its plus. A shield that has no figure gives the usual 1. */
export function armourBonusOf(item: ForeignArmour): number {
  return isShield(item) && !item.bonus ? 1 + plusIn(item.name) : (item.bonus ?? 0);
}

function armourOf(item: ForeignArmour): Found {
  const shipped = armsNamed(item.name, "armor");
  const plus = plusIn(item.name);
  const bonus = armourBonusOf(item) - plus;
  const kind = isShield(item) ? "shield" : (item.kind ?? (bonus > LIGHT_ARMOUR ? "heavy" : "light"));
  const system: ItemFields = {
    ...goodsOf(item, shipped),
    ...((!shipped || item.kind) && { kind }),
    ...((!shipped || item.bonus !== null) && { ac: shipped ? { classic: bonus } : { classic: bonus, d20: bonus } }),
    plus,
    state: item.equipped ? (kind === "shield" ? "held" : "worn") : "stowed",
  };
  return { type: "armor", shipped, system };
}

function gearOf(item: ForeignGear, remarks: Remarks): Found {
  const { name, valuable, equipped, cost } = item;
  const found = shippedAs(name, ["gear", "potion", "weapon"]);
  // A jewelled lantern is treasure, and no lantern.
  const shipped = valuable && cost && found?.type === "gear" && found.pack === "gear" ? null : found;
  const { quantity: stored, ...goods } = goodsOf(item, shipped);
  const quantity = shipped ? countOf(item, shipped, remarks) : item.quantity;
  const isRecounted = shipped !== null && quantity !== stored;
  const charges = /(\d{1,3}) charges?/i.exec(name)?.[1];
  const system: ItemFields = {
    ...(!isRecounted && goods),
    ...(quantity !== null && { quantity }),
    ...(charges && { charges: Number(charges) }),
    ...(!shipped && { valuable }),
    ...(!(equipped && shipped?.type === "gear") && { state: "stowed" }),
  };
  return { type: shipped?.type ?? "gear", shipped, system, ...(isRecounted && { name: shipped.name }) };
}

/** A spell that was made by hand often still says "Magic-User", so a class with one kind of magic has the last word. */
function isOfClerics({ name, caster }: ForeignSpell, ownersClass: string): boolean {
  const told = [ownersClass, caster].find((words) => CLERICAL.test(words) !== ARCANE.test(words));
  return CLERICAL.test(told ?? "") || /^[CD] ?\d\./.test(name);
}

function spellOf(item: ForeignSpell, ownersClass: string, remarks: Remarks): Found {
  const isClerical = isOfClerics(item, ownersClass);
  if (item.level === 0) remarks.add("cantrip", { name: item.name });
  const shipped = shippedAs(item.name.replace(SPELL_MARKS, "").trim(), ["spell"], isClerical ? "cleric" : "magic-user");
  const system: ItemFields = {
    ...(item.level !== null && { level: Math.max(1, item.level) }),
    ...((!shipped || item.caster) && { caster: isClerical ? "cleric" : "magicUser" }),
    ...(!shipped && { range: item.range }),
    prepared: item.prepared,
    quantity: item.left,
  };
  return { type: "spell", shipped, system, ...(shipped && { name: shipped.name }) };
}

function abilityOf({ name, roll, atMost }: ForeignAbility): Found {
  const [, ...classSkills] = SKILLS.find(([words]) => words.test(name)) ?? [];
  const kind = /^1?d(?:100|%)$/i.test(roll) ? "percent" : /^1?d6$/i.test(roll) ? "inSix" : null;
  if (!kind || atMost === null) return { type: "trait", shipped: shippedAs(name, ["trait"]), system: {}, classSkills };
  const shipped = classSkills.length === 1 ? shippedAs(classSkills[0] ?? "", ["skill"]) : null;
  return {
    type: "skill",
    shipped,
    system: { kind, value: atMost },
    classSkills,
    ...(shipped && { name: shipped.name }),
  };
}

function find(item: ForeignItem, ownersClass: string, remarks: Remarks): Found {
  switch (item.type) {
    case "weapon":
      return weaponOf(item, remarks);
    case "armor":
      return armourOf(item);
    case "gear":
      return gearOf(item, remarks);
    case "spell":
      return spellOf(item, ownersClass, remarks);
    case "ability":
      return abilityOf(item);
  }
}

export function itemOf(item: ForeignItem, ownersClass: string, remarks: Remarks): NewItem {
  const found = find(item, ownersClass, remarks);
  const isOwnPicture = !found.shipped || !/^\/?(?:systems|icons)\//.test(item.img);
  const { name, text, facts } = item;
  return { name, text, facts, img: isOwnPicture ? itemPictureOf(item.img, remarks) : "", ...found };
}
