import { totalOf } from "../dice.ts";
import type { Fight } from "../fight.ts";
import type { Creature } from "../model/creature.ts";
import type { Rolled } from "../model/events.ts";

interface Check {
  readonly reason: Rolled["reason"];
  readonly dice: readonly number[];
  readonly bonus?: number;
  readonly atLeast?: number;
  readonly atMost?: number;
}

/** Throws and tells a roll that is neither an attack nor a save. */
export function rollCheck(fight: Fight, by: Creature, { reason, dice, bonus = 0, atLeast, atMost }: Check): Rolled {
  const faces = fight.throw({ purpose: reason, by: by.id, dice });
  const total = totalOf(faces) + bonus;
  const target = atLeast ?? atMost ?? null;
  const success = target === null ? null : atLeast === undefined ? total <= target : total >= target;
  const rolled: Rolled = { type: "rolled", on: by.id, reason, faces, total, target, success };
  fight.tell(rolled);
  return rolled;
}
