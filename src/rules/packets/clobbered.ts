import { isHelpless } from "../base/condition-effects.ts";
import { begin, forRounds } from "../base/conditions.ts";
import type { Fight } from "../fight.ts";
import type { Fighter } from "../model/creature.ts";

/** A single blow of more than half its hit points leaves the victim one standard action on its next turn. */
export function clobber(fight: Fight, victim: Fighter, taken: number): void {
  if (!fight.packets.clobbered || taken * 2 <= victim.maxHp || !taken || isHelpless(victim)) return;
  begin(fight, victim, "clobbered", forRounds(fight, victim, 1));
}
