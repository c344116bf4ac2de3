/** A sheet as drained levels and lost ability points leave it. Nothing of this is ever stored. */
import { keysOf } from "../../engine/records.ts";
import { levelsDrained } from "../mechanics/drain.ts";
import type { Condition } from "../model/condition.ts";
import type { Item } from "../model/item.ts";
import type { ActorSheet, CharacterData } from "./actors.ts";
import { readHitDice } from "./hit-dice.ts";
import type { ItemSheet } from "./items.ts";

type Scores = CharacterData["abilities"];

function scoresAfter(scores: Scores, conditions: readonly Condition[]): Scores {
  const left = { ...scores };
  for (const { name, score, amount = 0 } of conditions)
    if (name === "weakened" && score) left[score] = Math.max(0, left[score] - amount);
  return left;
}

function hitDiceAfter(hitDice: string, levels: number): string {
  const read = levels ? readHitDice(hitDice) : null;
  if (!read) return hitDice;
  const plus = read.modifier > 0 ? `+${read.modifier}` : "";
  return `${Math.max(1, Math.floor(read.dice) - levels)}${plus}`;
}

/** The same sheet if it has lost nothing. */
export function lessened<Sheet extends ActorSheet>(sheet: Sheet, conditions: readonly Condition[]): Sheet {
  const levels = levelsDrained(conditions);
  if (!levels && !conditions.some(({ score }) => score)) return sheet;
  const { system } = sheet;
  const rank =
    "level" in system
      ? { level: Math.max(1, system.level - levels) }
      : { hitDice: hitDiceAfter(system.hitDice, levels) };
  return { ...sheet, system: { ...system, ...rank, abilities: scoresAfter(system.abilities, conditions) } };
}

/** The sheet with no attack bonus or save typed over, to show what its tables make of a loss. */
export function untyped<Sheet extends ActorSheet>(sheet: Sheet): Sheet {
  const { typed } = sheet.system;
  const saves = Object.fromEntries(keysOf(typed.saves).map((save) => [save, null]));
  return { ...sheet, system: { ...sheet.system, typed: { ...typed, attackBonus: null, saves } } };
}

/** Each slot lost withholds a casting that was prepared in it and is still left, from the end of the list. */
export function withinSlots(items: readonly Item[], sheets: readonly ItemSheet[], slots: readonly number[]): Item[] {
  const levels = new Map(sheets.flatMap(({ id, type, system }) => (type === "spell" ? [[id, system.level]] : [])));
  const excess = slots.map((most, index) =>
    items.reduce(
      (sum, item) => sum + ("prepared" in item && levels.get(item.id) === index + 1 ? item.prepared : 0),
      -most,
    ),
  );
  const withhold = (item: Item): Item => {
    const index = (levels.get(item.id) ?? 0) - 1;
    const withheld = item.type === "spell" ? Math.min(item.quantity, excess[index] ?? 0) : 0;
    if (withheld <= 0 || item.type !== "spell") return item;
    excess[index] = (excess[index] ?? 0) - withheld;
    return { ...item, withheld };
  };
  return items.toReversed().map(withhold).toReversed();
}
