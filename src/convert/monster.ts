import { COINS } from "../rules/model/coins.ts";
import type { SizeName } from "../rules/model/stature.ts";
import { readFigures } from "../statblock/creature.ts";
import { Ledger } from "../statblock/ledger.ts";
import { withArms } from "../statblock/model/arms.ts";
import type { Attack, ClassicSaves, Reading } from "../statblock/model/types.ts";
import { readPowers } from "../statblock/powers/read-powers.ts";
import { withPowers } from "../statblock/powers/with-powers.ts";
import { BULLET, NOTHING } from "../statblock/text/words.ts";
import { toMonster } from "../statblock/to-monster.ts";
import { readNature } from "../statblock/values/nature.ts";
import { attacksOf, PRINTED_ATTACKS } from "./attacks.ts";
import { blockOf, paceOf } from "./block.ts";
import { withBonus } from "./damage.ts";
import { hitDiceOf, ownHitPoints } from "./hit-dice.ts";
import { itemOf } from "./items.ts";
import type { Conversion } from "./model/conversion.ts";
import type { ForeignAbility, ForeignMonster, ForeignWeapon, SystemName } from "./model/foreign.ts";
import type { Remarks } from "./model/remarks.ts";
import { paragraphs } from "./systems/common.ts";

const MORALE = [2, 12] as const;
const SIZES_BY_SQUARES: readonly (SizeName | undefined)[] = [undefined, undefined, "large", "huge", "gargantuan"];
const TRAMPLING_BONUS = 4;
const BLANK = readFigures(blockOf("", {}), "ose");

function passageOf({ name, text }: ForeignAbility): string {
  return text ? `▶ ${name}: ${text.split(BULLET).join("")}` : `▶ ${name}.`;
}

/** Without the lines that only repeat the attacks. */
function descriptionOf({ notes }: ForeignMonster): string {
  return notes.replace(PRINTED_ATTACKS, "").replace(/^Damage:.*$/m, "");
}

function withBonuses(
  reading: Reading,
  weapons: readonly ForeignWeapon[],
  own: ForeignMonster,
  remarks: Remarks,
): Attack[] {
  return reading.attacks.map((attack, at) => {
    const { bonus: stored = 0, bonusHurts = false } = weapons[at] ?? {};
    const tramples = reading.powers.some(
      ({ weaponTrait, attacks }) => weaponTrait === "tramples" && attacks.includes(at),
    );
    const bonus = tramples && stored === TRAMPLING_BONUS ? 0 : stored;
    const toHit = bonus + (attack.ranged ? own.missileBonus : own.meleeBonus);
    const toDamage = attack.damage === "0" ? 0 : (bonusHurts ? bonus : 0) + (attack.ranged ? 0 : own.meleeBonus);
    if (toDamage) remarks.add("weaponBonus", { name: attack.name, bonus: toDamage });
    const bonuses = toHit ? [(own.attackBonus ?? 0) + toHit] : [];
    return { ...attack, bonuses, damage: withBonus(attack.damage ?? "", toDamage) };
  });
}

function readingOf(name: string, own: ForeignMonster, from: SystemName, squares: number, remarks: Remarks): Reading {
  const weapons = own.items.filter((item) => item.type === "weapon");
  const passages = own.items.filter((item) => item.type === "ability").map(passageOf);
  const block = blockOf(name, { special: own.special }, [descriptionOf(own), passages.join(" ")]);
  const dice = hitDiceOf(own, from, remarks);
  const blows = attacksOf(weapons, own, from, remarks);
  const title = { ...block.title, starred: from === "basicFantasy" && name.endsWith("*") };
  const nature = readNature(new Ledger(block.fields, from), title, dice.hitDice, blows, block.leftover);
  const size = SIZES_BY_SQUARES[Math.min(Math.floor(squares), SIZES_BY_SQUARES.length - 1)];
  const figures: Reading = {
    ...BLANK,
    name: block.title.name,
    format: from,
    ...dice,
    nature: size ? { ...nature, size: { value: size, guessed: false } } : nature,
    attacks: withArms(blows, nature.humanoid.value, false),
  };
  const reading = withPowers(figures, readPowers(block, figures));
  return { ...reading, attacks: withBonuses(reading, weapons, own, remarks) };
}

/** Those of its attacks and abilities, but for a save that the words tell of already. */
function keepFacts({ items }: ForeignMonster, remarks: Remarks): void {
  const own = items.filter((item) => item.type === "ability" || item.type === "weapon");
  const told = own.filter(({ text }) => /\bsav/i.test(text)).map(({ save }) => save);
  for (const { name, facts } of own)
    for (const [field, text] of facts)
      if (field !== "save" || !told.includes(text)) remarks.keep(field, `${text} (${name})`);
}

function treasureOf({ treasure, coins }: ForeignMonster): string {
  return [treasure, ...COINS.map((coin) => (coins[coin] ? `${coins[coin]} ${coin}` : ""))].filter(Boolean).join(", ");
}

export function monsterOf(
  name: string,
  own: ForeignMonster,
  from: SystemName,
  squares: number,
  remarks: Remarks,
): Pick<Conversion, "creature" | "items" | "notes"> {
  const figures = readingOf(name, own, from, squares, remarks);
  const hp = ownHitPoints(own, figures.hpFormula, remarks);
  const { speed, speeds } = paceOf(own, from, remarks);
  // A sheet that was never filled in holds 0, with which a monster would flee at every check.
  const isUnset = own.morale === "0" || !own.morale;
  if (isUnset) remarks.add("missing", {}, "morale");
  if (!figures.attacks.length) remarks.add("missing", {}, "attacks");
  const { ac, attackBonus, xp, alignment, appearing, saves, movement } = own;
  const reading: Reading = {
    ...figures,
    ...{ name, ac, attackBonus, xp, alignment, appearing, movement, speeds },
    hp: hp ? [hp.max] : [],
    saves: Object.values(saves).includes(null) ? null : (saves as ClassicSaves),
    morale: isUnset ? null : remarks.whole("morale", own.morale, MORALE),
    initiative: own.initiative || null,
    treasure: treasureOf(own),
  };
  const made = toMonster(reading);
  const system = {
    ...made.system,
    ...(hp && { hp }),
    ...(speed !== null && { speed }),
    typed: { ...made.system.typed, saves },
  };
  const abilities = own.items.filter((item) => item.type === "ability");
  keepFacts(own, remarks);
  const described = own.items
    .filter(({ type, text }) => type === "weapon" && text)
    .map((item) => `${item.name}: ${item.text}`);
  return {
    creature: { type: "monster", reading, monster: { ...made, system } },
    items: own.items.flatMap((item) =>
      item.type === "weapon" || item.type === "ability" ? [] : itemOf(item, "", remarks),
    ),
    notes: paragraphs(
      own.notes,
      NOTHING.test(own.special) ? "" : own.special,
      abilities.map(passageOf).join("\n"),
      described.join("\n"),
    ),
  };
}
