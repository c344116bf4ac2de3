import { makesSave } from "../base/saves.ts";
import { totalOf } from "../dice.ts";
import type { Fight } from "../fight.ts";
import type { Creature } from "../model/creature.ts";
import type { Result, Rolled } from "../model/events.ts";
import type { IntentOf } from "../model/intent.ts";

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

export function save(fight: Fight, intent: IntentOf<"save">): Result {
  const modifiers = [{ source: "situational", value: intent.modifier ?? 0 }] as const;
  makesSave(fight, fight.fighter(intent.by), {
    save: intent.save,
    reason: "asked",
    purpose: "save",
    modifiers,
    dc: intent.dc,
  });
  return "done";
}

const CHECK_DIE = { ability: 20, percent: 100, inSix: 6, d20: 20 };

/** A d20 check adds its value; the others roll at or under theirs. A plus modifier always helps. */
export function check(fight: Fight, { by, kind, value, modifier = 0 }: IntentOf<"check">): Result {
  const against = kind === "d20" ? { bonus: value + modifier } : { atMost: value + modifier };
  rollCheck(fight, fight.fighter(by), { reason: "check", dice: [CHECK_DIE[kind]], ...against });
  return "done";
}
