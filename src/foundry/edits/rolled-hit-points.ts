import { amountOf } from "../../engine/amounts.ts";
import { readFormula } from "../../engine/formula.ts";
import { readHitDice } from "../../rules/sheets/hit-dice.ts";
import { secretFace } from "../dice/rolls.ts";
import { isParty, sheetOf } from "../data/sheets.ts";

/** Hit points for one more of this monster, rolled in secret. Null if it keeps those on its sheet. */
export function rolledHitPoints(actor: Actor.Implementation): { value: number; max: number } | null {
  const { type, system } = sheetOf(actor);
  if (type !== "monster" || !system.rollsHp || isParty(actor)) return null;
  const reading = readFormula(readHitDice(system.hitDice)?.formula ?? "?");
  if (!reading.ok) return null;
  const { terms } = reading.formula;
  const faces = terms.flatMap(({ count, sides }) =>
    Array.from({ length: sides ? Math.abs(count) : 0 }, () => secretFace(sides)),
  );
  const value = Math.max(1, amountOf(terms, faces).total);
  return { value, max: value };
}
