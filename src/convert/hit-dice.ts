/** A monster's Hit Dice and hit points. */
import { readFormula } from "../engine/formula.ts";
import { averageHitPoints, readHitDice } from "../rules/sheets/hit-dice.ts";
import type { PrintedHitDice } from "../statblock/model/types.ts";
import { hitDiceText } from "../statblock/to-monster.ts";
import { readPrintedHitDice } from "../statblock/values/hit-dice.ts";
import { readField } from "./block.ts";
import type { ForeignMonster, SystemName } from "./model/foreign.ts";
import type { Remarks } from "./model/remarks.ts";

/** The systems store a formula for hit points, in which half a Hit Die is one small die. */
const SMALL_DIE = /^1?d[1-4](?: ?- ?\d)?(?=\**$)/i;
const NO_DICE = /^0(?:d\d+)?(?:\+(\d+))?(?=\**$)/;

export function hitDiceOf(
  { hitDice: stored, maxHp }: ForeignMonster,
  from: SystemName,
  remarks: Remarks,
): PrintedHitDice {
  const [none, points = String(Math.min(4, Math.max(1, maxHp ?? 1)))] = NO_DICE.exec(stored) ?? [];
  if (none) remarks.add("halfDie", { text: none });
  const text = stored
    .replace(NO_DICE, `${points} hp`)
    .replace(SMALL_DIE, "$& hp")
    .replace(/^(\d+)d8(?!\d)/i, "$1");
  const [dice, isDoubted] = readField("hd", text, from, readPrintedHitDice);
  const onSheet = hitDiceText(dice);
  const formula = readHitDice(onSheet ?? "")?.formula;
  if (!/[^*]/.test(stored)) remarks.add("missing", {}, "hitDice");
  else if (!formula || formula !== dice.hpFormula || isDoubted)
    remarks.doubt("hitDice", stored, formula ? onSheet : null);
  return formula ? dice : { hitDice: null, hitDiceModifier: 0, hitDie: null, hitDiceStars: 0, hpFormula: null };
}

function canRoll(formula: string, total: number): boolean {
  const reading = readFormula(formula);
  const terms = reading.ok ? reading.formula.terms : [];
  const least = terms.reduce((sum, { count }) => sum + count, 0);
  return total >= least && total <= terms.reduce((sum, { count, sides }) => sum + count * (sides || 1), 0);
}

/** Null where the old sheet has none worth keeping, since each token rolled its own. */
export function ownHitPoints(
  { hp, maxHp, idleHp }: ForeignMonster,
  formula: string | null,
  remarks: Remarks,
): { value: number; max: number } | null {
  const max = [maxHp, hp].find((points) => points !== null && points > 0);
  const isIdle =
    max && formula && idleHp.includes(max) && (!canRoll(formula, max) || (max === 1 && averageHitPoints(formula) > 2));
  if (max && !isIdle) return { value: hp ?? max, max };
  if (formula) remarks.add("hpRolled", { formula });
  else remarks.add("missing", {}, "hp");
  return null;
}
