import { end } from "../base/conditions.ts";
import { changeItem } from "../base/hands.ts";
import { heal } from "../base/healing.ts";
import type { Fight } from "../fight.ts";
import { has, levelOf } from "../model/creature.ts";
import type { Result } from "../model/events.ts";
import type { IntentOf } from "../model/intent.ts";

/** A day's rest: 1d3 hit points, or in the d20 base one a Hit Die, and every spell and turning back. */
export function rest(fight: Fight, { by }: IntentOf<"rest">): Result {
  const sleeper = fight.fighter(by);
  // No death clock may disappear unseen.
  const urgent = (["dead", "dying", "mortalWound", "bleeding"] as const).find((name) => has(sleeper, name));
  if (urgent) fight.refuse({ reason: "condition", on: by, condition: urgent });
  fight.tell({ type: "rested", on: by });
  for (const { id, name, turnsLeft, untilCombatEnds } of sleeper.conditions) {
    if (turnsLeft !== undefined || untilCombatEnds || name === "lostAttack" || name === "prone")
      end(fight, sleeper, id);
  }
  for (const item of sleeper.items) if (item.type === "spell") changeItem(sleeper, item, { quantity: item.prepared });
  sleeper.turningsUsed = 0;
  if (sleeper.hp < sleeper.maxHp) {
    heal(fight, sleeper, fight.packets.base === "d20" ? levelOf(sleeper) : fight.roll("rest", sleeper, 3));
  }
  return "done";
}

export function award(fight: Fight, { who, xp }: IntentOf<"award">): Result {
  for (const earner of fight.fighters(who)) {
    earner.xp += xp;
    fight.tell({ type: "gainedXp", on: earner.id, amount: xp });
  }
  return "done";
}
