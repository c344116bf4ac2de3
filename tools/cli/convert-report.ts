/** What `convert` prints of an actor. A key that `statblock` prints too has the same type and meaning. */
import language from "../../lang/en.json" with { type: "json" };
import type { Conversion, NewBeast, NewCharacter } from "../../src/convert/model/conversion.ts";
import { Stored } from "../../src/convert/model/stored.ts";
import { remarkTexts, type Say } from "../../src/convert/wording.ts";

const STRINGS = new Stored(language.WPG);

export const inEnglish: Say = (key, words = {}) =>
  STRINGS.text(key).replace(/\{(\w+)\}/g, (blank, name: string) => String(words[name] ?? blank));

function monsterFigures({ reading, monster }: NewBeast): object {
  const { ac, attackBonus, hitDice, hitDiceModifier, morale, hp, xp, saves, attacks, powers, reminders } = reading;
  const speed = monster.system.speed ?? null;
  return { ac, attackBonus, hitDice, hitDiceModifier, morale, hp, xp, saves, speed, attacks, powers, reminders };
}

function characterFigures({ own }: NewCharacter): object {
  const { ac, attackBonus, level, maxHp, xp, saves, speed, className, scores, coins, retainer } = own;
  const hitDice = level === null ? null : Math.max(0.5, level);
  const [morale, hp] = [retainer?.loyalty === 0 ? null : (retainer?.loyalty ?? null), maxHp === null ? [] : [maxHp]];
  return { ac, attackBonus, hitDice, morale, hp, xp, saves, speed, class: className, level, abilities: scores, coins };
}

export function reportOf({ name, from, creature, items, remarks }: Conversion): object {
  return {
    name,
    type: creature.type,
    format: from,
    ...(creature.type === "monster" ? monsterFigures(creature) : characterFigures(creature)),
    items: items.map((item) => ({ name: item.name, type: item.type, becomes: item.shipped?.name ?? null })),
    warnings: remarkTexts(inEnglish, remarks),
  };
}
