import type { Action } from "../../engine/action.ts";
import { has } from "../../engine/conditions.ts";
import type { Id } from "../../engine/values.ts";
import { dealDamage, landBlow, landRow } from "../combat/damage.ts";
import { heal } from "../combat/healing.ts";
import { weaponOf } from "../mechanics/hands.ts";
import { adjusted } from "../mechanics/resistance.ts";
import type { MutableCreature } from "../model/creature.ts";
import type { Result } from "../model/events.ts";
import type { IntentOf } from "../model/intent.ts";
import { tableRow } from "../packets/critical-table/critical-table.ts";
import { settleVitality } from "../packets/dying/vitality.ts";

/** The dead are left out, and an action with only the dead to work on is refused. */
function living(action: Action, ids: readonly Id[]): MutableCreature[] {
  const targets = [...new Set(ids)].map((id) => action.creature(id));
  const alive = targets.filter((target) => action.overridden || !has(target, "dead"));
  const [first] = targets;
  if (first && !alive.length) action.forbid({ reason: "targetDead", on: first.id, other: first.id });
  return alive;
}

export function damage(action: Action, { targets, amount, by, weapon: weaponId, adjust }: IntentOf<"damage">): Result {
  const dealer = by ? action.creature(by) : null;
  const attacker = weaponId === null ? null : dealer;
  const weapon = attacker && weaponOf(action, attacker, weaponId ?? null);
  const source = { weapon, type: weapon?.damageType ?? "", adjust };
  const dealt = { total: amount, extras: [] };
  for (const target of living(action, targets)) {
    if (attacker) landBlow(action, attacker, target, dealt, source);
    else dealDamage(action, target, dealt, source);
  }
  return targets.length ? "done" : "unaimed";
}

export function healing(action: Action, { targets, amount, adjust }: IntentOf<"heal">): Result {
  for (const target of living(action, targets)) heal(action, target, adjusted(amount, adjust));
  return targets.length ? "done" : "unaimed";
}

/** A higher total is healing. A lower one is no blow: only vitality follows from it. */
export function setHp(action: Action, { target, hp: typed }: IntentOf<"setHp">): Result {
  const creature = action.creature(target);
  const hp = Math.min(typed, Math.max(creature.hp, creature.maxHp));
  const amount = Math.abs(hp - creature.hp);
  if (hp > creature.hp) heal(action, creature, amount);
  else if (amount) {
    creature.hp = hp;
    action.tell({ type: "damaged", on: target, amount, dealt: amount, resisted: [], hp });
    settleVitality(action, creature, has(creature, "stable") ? "stable" : "dying");
  }
  return "done";
}

/** The GM rolls or picks a row of the critical table against a creature. */
export function rowAgainst(action: Action, { target, total, adjust }: IntentOf<"tableRow">): Result {
  for (const victim of living(action, [target]))
    landRow(action, victim, tableRow(action, victim, victim, "cutting", total ?? undefined), adjust);
  return "done";
}
