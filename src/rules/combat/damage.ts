/** What follows when a creature is hurt, in the order of the rules. */
import type { Action } from "../../engine/action.ts";
import { endOn } from "../../engine/conditions.ts";
import { adjusted, type Damage, resist, type Source } from "../mechanics/resistance.ts";
import type { Creature, MutableCreature } from "../model/creature.ts";
import type { Adjustment } from "../model/intent.ts";
import { clobber } from "../packets/clobbered.ts";
import { inflictWound } from "../packets/critical-table/critical-table.ts";
import type { CriticalRow } from "../packets/critical-table/rows.ts";
import { type Critical, killInstantly } from "../packets/criticals.ts";
import { settleVitality } from "../packets/dying/vitality.ts";
import { interruptSpell } from "../packets/engagement.ts";
import { staggeringBlow } from "../packets/staggering-blows.ts";
import { woundRegenerator } from "./regeneration.ts";
import { settleAfterPush } from "./settle.ts";

/** Takes damage off a creature's hit points, and gives what it really took. */
function harm(action: Action, target: MutableCreature, damage: Damage, source: Source): number {
  const [felt, resisted] = resist(target, damage, source);
  const amount = adjusted(felt, source.adjust);
  if (source.adjust) resisted.push("adjusted");
  target.hp -= amount;
  action.tell({ type: "damaged", on: target.id, amount, dealt: damage.total, resisted, hp: target.hp });
  if (!amount) return 0;
  interruptSpell(action, target);
  if (target.conditions.length) endOn(action, target, "damage");
  if (target.profile.regeneration) woundRegenerator(action, target, damage, source.type, amount);
  if (target.hp <= 0) settleVitality(action, target, "dying");
  return amount;
}

/** Damage that is no blow: a spell, a trap, a venom. */
export function dealDamage(action: Action, target: MutableCreature, damage: Damage, source: Source): void {
  clobber(action, target, harm(action, target, damage, source));
}

/** Everything that one physical blow does, in the order of the rules. */
export function landBlow(
  action: Action,
  by: Creature,
  target: MutableCreature,
  damage: Damage,
  source: Source,
  critical?: Critical | null,
): void {
  const since = action.events.length;
  const taken = harm(action, target, damage, source);
  if (!taken) return;
  if (critical?.instantKill) killInstantly(action, target);
  if (critical?.row) inflictWound(action, target, critical.row, source.type);
  staggeringBlow(action, by, target, taken);
  clobber(action, target, taken);
  settleAfterPush(action, target, since);
}

/** A row of the critical table by itself, with no attacker behind it. */
export function landRow(action: Action, victim: MutableCreature, row: CriticalRow, adjust?: Adjustment): void {
  const taken = harm(action, victim, { total: row.damage, extras: [] }, { weapon: null, type: "", adjust });
  inflictWound(action, victim, row, "cutting");
  clobber(action, victim, taken);
}
