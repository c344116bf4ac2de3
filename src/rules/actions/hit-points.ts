import { weaponOf } from "../base/hands.ts";
import { adjusted, harm } from "../base/harm.ts";
import { heal } from "../base/healing.ts";
import type { Fight } from "../fight.ts";
import { type Fighter, has } from "../model/creature.ts";
import type { Result } from "../model/events.ts";
import type { IntentOf } from "../model/intent.ts";
import type { Id } from "../model/values.ts";
import { clobber } from "../packets/clobbered.ts";
import { inflictWound, tableRow } from "../packets/critical-table.ts";
import { landBlow } from "./strike.ts";

/** The dead are left out, and an action with only the dead to work on is refused. */
function living(fight: Fight, ids: readonly Id[]): Fighter[] {
  const targets = [...new Set(ids)].map((id) => fight.fighter(id));
  const alive = targets.filter((target) => fight.overridden || !has(target, "dead"));
  const [first] = targets;
  if (first && !alive.length) fight.forbid({ reason: "targetDead", on: first.id, other: first.id });
  return alive;
}

export function damage(fight: Fight, { targets, amount, by, weapon: weaponId, adjust }: IntentOf<"damage">): Result {
  const dealer = by ? fight.fighter(by) : null;
  const attacker = weaponId === null ? null : dealer;
  const weapon = attacker && weaponOf(fight, attacker, weaponId ?? null);
  const source = { weapon, type: weapon?.damageType ?? "", adjust };
  const dealt = { total: amount, extras: [] };
  for (const target of living(fight, targets)) {
    if (attacker) landBlow(fight, attacker, target, dealt, source);
    else clobber(fight, target, harm(fight, target, dealt, source));
  }
  return targets.length ? "done" : "unaimed";
}

export function healing(fight: Fight, { targets, amount, adjust }: IntentOf<"heal">): Result {
  for (const target of living(fight, targets)) heal(fight, target, adjusted(amount, adjust));
  return targets.length ? "done" : "unaimed";
}

/** The GM rolls or picks a row of the critical table against a creature. */
export function rowAgainst(fight: Fight, { target, total, adjust }: IntentOf<"tableRow">): Result {
  for (const victim of living(fight, [target])) {
    const row = tableRow(fight, victim, victim, "cutting", total ?? undefined);
    const taken = harm(fight, victim, { total: row.damage, extras: [] }, { weapon: null, type: "", adjust });
    inflictWound(fight, victim, row, "cutting");
    clobber(fight, victim, taken);
  }
  return "done";
}
