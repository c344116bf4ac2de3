import type { Action } from "../../engine/action.ts";
import type { DeclaredThrow } from "../../engine/dice.ts";
import type { Creature } from "../model/creature.ts";
import { type Declarations, onIn } from "../model/declarations.ts";
import type { Rules } from "../model/declared.ts";
import type { AttackDie } from "../model/events.ts";

export const ROLL_TO_HIT = {
  author: "glory",
  settings: { rollToHit: onIn("glory", "combined") },
  dice: { grade: { read: "faces", refereesOwn: true } },
} as const satisfies Declarations;

const PAIR = [6, 10];
const D20 = [20];

/** A graded critical takes a needed roll of this or less. */
export const GRADED_NEEDS = 19;

export const FUMBLE_GRADES = { 5: "miss", 3: "drop", 1: "break" } as const;
export const CRITICAL_GRADES = [2, 4, 6] as const;

export function attackThrow({ rollToHit }: Rules, by: Creature, typed?: "d20" | "pair"): DeclaredThrow {
  return { purpose: "toHit", by: by.id, dice: (typed ? typed === "pair" : rollToHit) ? PAIR : D20 };
}

/** An odd d6 leaves the d10 as it is; an even one adds 10. */
export function naturalOf(faces: readonly number[]): number {
  const first = faces[0] ?? 0;
  const d10 = faces.length > 1 ? faces[1] : undefined;
  return d10 === undefined ? first : d10 + (first % 2 ? 0 : 10);
}

export function rollAttackDie(action: Action, by: Creature, typed?: "d20" | "pair"): AttackDie {
  const faces = action.throw(attackThrow(action.rules, by, typed));
  return { faces, natural: naturalOf(faces) };
}

/** A natural 1 misses and a natural 20 hits. */
export function hits({ natural }: AttackDie, neededRoll: number): boolean {
  return natural === 20 || (natural !== 1 && natural >= neededRoll);
}

/** The d6 of a natural 1 or 20. A d20 rolled elsewhere draws it from the three faces that fit. */
export function gradeOf(action: Action, by: Creature, { faces, natural }: AttackDie): number {
  if (faces.length > 1) return faces[0] ?? 0;
  return action.roll("grade", by, 3) * 2 - (natural === 1 ? 1 : 0);
}
