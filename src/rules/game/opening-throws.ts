import type { Block } from "../../engine/block.ts";
import type { Dice, Throw } from "../../engine/dice.ts";
import { readFormula } from "../../engine/formula.ts";
import type { Resolution } from "../../engine/outcome.ts";
import type { Situation } from "../../engine/situation.ts";
import { damageThrow } from "../combat/damage-roll.ts";
import { asItStrikes } from "../mechanics/enchantment.ts";
import { unarmedBlow, weaponAmong } from "../mechanics/hands.ts";
import type { Rules } from "../model/declared.ts";
import type { Intent } from "../model/intent.ts";
import { attackThrow } from "../packets/roll-to-hit.ts";
import { isDeal, usualAnswer } from "./rulebook.ts";

export type Resolve<Own> = (rules: Rules, situation: Situation, intent: Own, dice: Dice) => Resolution;

/** The dice that whoever acts throws with the click, or why the rules refuse before any die is thrown. */
export function openingThrows<Own extends Intent>(
  resolve: Resolve<Own>,
  rules: Rules,
  situation: Situation,
  own: Own,
): Throw[] | Block {
  const intent: Intent = own;
  if (isDeal(intent)) return [];
  const first = resolve(rules, situation, own, { roll: () => undefined, decide: usualAnswer });
  if (first.status === "blocked") return first.block;
  const by = "by" in intent ? situation.creatures.get(intent.by) : undefined;
  if (first.status === "resolved" || !by) return [];
  if (intent.do === "maneuver") return intent.maneuver === "overrun" ? [] : [attackThrow(rules, by)];
  if (intent.do !== "attack") return "throw" in first.need && first.need.throw.by === by.id ? [first.need.throw] : [];

  const weapon = weaponAmong(by.items, intent.weapon) ?? unarmedBlow(rules);
  const reading = readFormula(asItStrikes(weapon).damage);
  const damage = reading.ok ? damageThrow(rules, by, reading.formula) : null;
  return [attackThrow(rules, by), ...(damage ? [damage] : [])];
}
