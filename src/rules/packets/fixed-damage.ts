import { type Amount, amountOf } from "../../engine/amounts.ts";
import { type DeclaredThrow, FUDGE } from "../../engine/dice.ts";
import { diceCount, type Formula } from "../../engine/formula.ts";
import type { Creature } from "../model/creature.ts";
import { chosenByPreset, type Declarations, oneOf } from "../model/declarations.ts";
import type { Rules } from "../model/declared.ts";

export const FIXED_DAMAGE = {
  author: "d20house",
  settings: {
    fixedDamage: chosenByPreset(["off", "npcs", "everyone"], { glory: "off", d20house: "off", combined: "off" }),
    fudgeDie: oneOf("fudge", "d6"),
  },
  dice: { fudge: { read: "amount" } },
} as const satisfies Declarations;

/** A formula that only the host can read is always rolled, since its dice cannot be counted. */
export function isFixed({ fixedDamage }: Rules, by: Creature, formula: Formula): boolean {
  const byWorld = fixedDamage === "everyone" || (fixedDamage === "npcs" && by.profile.rank !== "pc");
  return (
    (by.profile.damageStyle === "world" ? byWorld : by.profile.damageStyle === "fixed") && diceCount(formula.terms) > 0
  );
}

/** Each die is worth half its sides, rounded up. */
export function fixedWorth({ terms }: Formula): Amount {
  const halves = terms.flatMap(({ count, sides }) =>
    Array<number>(sides ? Math.abs(count) : 0).fill(Math.ceil(sides / 2)),
  );
  return amountOf(terms, halves);
}

export function fudgeThrow({ fudgeDie }: Rules, by: Creature): DeclaredThrow {
  return { purpose: "fudge", by: by.id, dice: [fudgeDie === "d6" ? 6 : FUDGE] };
}

/** Plus adds the number of dice and minus takes it off. A d6 stands in as 1–2 minus, 3–4 blank, 5–6 plus. */
export function fudgeSwing({ fudgeDie }: Rules, { terms }: Formula, face: number): number {
  return (fudgeDie === "d6" ? Math.ceil(face / 2) - 2 : face) * diceCount(terms);
}
