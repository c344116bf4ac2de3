import type { Action } from "../../engine/action.ts";
import { begin } from "../../engine/conditions.ts";
import { die } from "../mechanics/death.ts";
import type { Damage } from "../mechanics/resistance.ts";
import type { Creature, MutableCreature } from "../model/creature.ts";
import type { Regeneration } from "../model/grants.ts";

/** The hit points that it has lost and could regenerate. */
export function regainable({ hp, maxHp, conditions }: Creature): number {
  const seared = conditions.reduce((sum, { name, amount = 0 }) => sum + (name === "seared" ? amount : 0), 0);
  return Math.max(0, maxHp - hp - seared);
}

function searingIn({ stoppedBy = [] }: Regeneration, { extras }: Damage, type: string, taken: number): number {
  if (stoppedBy.includes(type)) return taken;
  return Math.min(
    taken,
    extras.reduce((sum, extra) => sum + (stoppedBy.includes(extra.type) ? extra.amount : 0), 0),
  );
}

/** Called once the hit points are lost. Fire or acid, say, is kept count of, and kills one that is down. */
export function woundRegenerator(
  action: Action,
  victim: MutableCreature,
  damage: Damage,
  type: string,
  taken: number,
): void {
  const { regeneration } = victim.profile;
  if (!regeneration) return;
  const searing = searingIn(regeneration, damage, type, taken);
  if (searing && victim.hp <= 0 && regeneration.rises) {
    die(action, victim, "seared");
    return;
  }
  const wasWhole = regainable(victim) <= taken;
  if (searing) begin(action, victim, "seared", null, { amount: searing });
  if (regeneration.delay && wasWhole && taken > searing)
    begin(action, victim, "mending", { rounds: regeneration.delay });
}
