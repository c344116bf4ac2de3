import type { Action } from "../../engine/action.ts";
import { endOn } from "../../engine/conditions.ts";
import { rollWeaponDamage } from "../combat/damage-roll.ts";
import { exert } from "../combat/exertion.ts";
import { settleAfterPush } from "../combat/settle.ts";
import { conditionBlock } from "../mechanics/condition-effects.ts";
import { isAtLeast } from "../mechanics/degrees.ts";
import { weaponOf, wieldBlock } from "../mechanics/hands.ts";
import { spendLostAttack } from "../mechanics/lost-attacks.ts";
import type { Result } from "../model/events.ts";
import type { IntentOf } from "../model/intent.ts";
import { isRanged } from "../model/item.ts";
import { engage } from "../packets/engagement.ts";
import type { Contest, Maneuver } from "../packets/maneuvers/contest.ts";
import { escape } from "../packets/maneuvers/grapple.ts";
import { provokes, rollManeuver, rowFor } from "../packets/maneuvers/maneuvers.ts";
import { bullRush, overrun, passThrough, stepsAside } from "../packets/maneuvers/rush.ts";
import { charge } from "./attack.ts";
import { provoke } from "./free-attacks.ts";
import { hostilityBlock, meleeBlock } from "./reach.ts";

function forbidWhatCannotBe(contest: Contest, row: Maneuver): void {
  const { action, by, target, weapon } = contest;
  if (!action.rules.maneuvers) action.refuse({ reason: "packetOff", on: by.id });
  if (by === target) action.refuse({ reason: "self", on: by.id });
  action.forbid(hostilityBlock(action, by, target, row === escape ? "pinned" : undefined) ?? wieldBlock(by, weapon));
  if (row === bullRush || row === overrun) action.forbid(conditionBlock(action, by, "move"));
  const reason = isRanged(weapon) ? "wrongWeapon" : row.block(contest);
  if (reason) action.forbid({ reason, on: by.id, other: target.id, item: weapon.id });
  if (!row.isGrappleCheck) action.forbid(meleeBlock(action, by, target, weapon));
}

export function maneuver(action: Action, intent: IntentOf<"maneuver">): Result {
  const by = action.creature(intent.by);
  const target = action.creature(intent.target);
  const row = rowFor(by, target, intent.maneuver);
  const weapon = weaponOf(action, by, row.usesWeapon ? intent.weapon : null);
  const contest: Contest = {
    action,
    by,
    target,
    weapon,
    intent,
    rollDamage: () => rollWeaponDamage(action, by, weapon),
  };
  forbidWhatCannotBe(contest, row);

  if (spendLostAttack(action, by)) return "lost";
  if (row === overrun && stepsAside(contest)) {
    action.tell({ type: "steppedAside", on: target.id, other: by.id });
    passThrough(contest);
    return "steppedAside";
  }
  if (provokes(contest, row) && !provoke(action, by, target, weapon)) return "stopped";

  engage(action, by, target);
  endOn(action, by, "attack");
  const since = action.events.length;
  const { degree, margin } = rollManeuver(contest, row);
  if (isAtLeast(degree, "barely")) row.success(contest, degree, margin);
  else row.failure?.(contest, degree);
  settleAfterPush(action, target, since);
  if (intent.charge) charge(action, by);
  exert(action, by);
  return degree;
}
