import { formulaText, readFormula } from "../engine/formula.ts";
import { quote } from "../statblock/model/warnings.ts";
import { readDamage } from "../statblock/values/damage.ts";
import { modifierText } from "../statblock/values/hit-dice.ts";
import type { ForeignWeapon } from "./model/foreign.ts";
import type { Remarks } from "./model/remarks.ts";

/** A modifier that the old system looked up, such as `+ @str.bonus`. Ours adds its own. */
const LOOKED_UP = / ?\+ ?@[\w.]{1,40}/g;

/** The dice that the old system rolled, which are blank for none, and any words after them. */
export function damageOf({ name, damage: stored }: ForeignWeapon, remarks: Remarks): { dice: string; note: string } {
  const typed = quote(stored).replace(LOOKED_UP, "");
  const text = typed.replace(/^[il](?=d\d+$)/i, "1");
  if (text !== typed) remarks.add("damageMended", { name, text: typed, dice: text });
  const whole = readFormula(text);
  if (whole.ok && !whole.formula.note) return { dice: formulaText(whole.formula).replace(/^0$/, ""), note: "" };
  const { damage, note } = readDamage(text, () => undefined);
  if (!damage) remarks.add("noDamage", { name, text });
  return { dice: damage ?? "", note };
}

/** What is added to the dice. */
export function flatPartOf(dice: string): number {
  return Number(/(?<=d\d+)[+-]\d+$/.exec(dice)?.[0] ?? 0);
}

export function withBonus(dice: string, bonus: number): string {
  if (!dice || !bonus) return dice;
  const flat = flatPartOf(dice);
  return (flat ? dice.replace(/[+-]\d+$/, "") : dice) + modifierText(flat + bonus);
}
