import type { Fight } from "../fight.ts";
import { type Fighter, has } from "../model/creature.ts";
import { amend, end, endAll } from "./conditions.ts";
import { settleVitality } from "./vitality.ts";

export const MORTAL_WOUND_HEALING = 12;

/** Each wound needs its own 12. The one closest to killing is served first, and what is left goes to the next. */
function tendWounds(fight: Fight, target: Fighter, amount: number): void {
  const wounds = target.conditions
    .filter(({ name }) => name === "mortalWound")
    .sort((a, b) => (a.turnsLeft ?? Number.MAX_VALUE) - (b.turnsLeft ?? Number.MAX_VALUE));
  let left = amount;
  for (const wound of wounds) {
    const healed = (wound.amount ?? 0) + left;
    left = healed - MORTAL_WOUND_HEALING;
    if (left < 0) {
      amend(target, wound.id, { amount: healed });
      fight.tell({ type: "woundHealing", on: target.id, amount: healed });
    } else {
      fight.tell({ type: "woundClosed", on: target.id });
      end(fight, target, wound.id);
    }
    if (left <= 0) return;
  }
}

export function heal(fight: Fight, target: Fighter, amount: number): void {
  if (has(target, "dead")) {
    // Only the GM's override raises the dead.
    if (!fight.overridden) {
      fight.tell({ type: "unaffected", on: target.id });
      return;
    }
    endAll(fight, target, "dead");
  }
  target.hp = Math.max(target.hp, Math.min(target.maxHp, target.hp + amount));
  fight.tell({ type: "healed", on: target.id, amount, hp: target.hp });
  if (!amount) return;
  tendWounds(fight, target, amount);
  settleVitality(fight, target, "stable");
}
