import type { Action } from "../../../engine/action.ts";
import { charge } from "../../actions/attack.ts";
import { provoke } from "../../actions/free-attacks.ts";
import { hostilityBlock, meleeBlock } from "../../actions/reach.ts";
import { addDefenceConditions } from "../../mechanics/armor-class.ts";
import { add, addAttackerConditions, addAttackModifiers, addTargetConditions } from "../../mechanics/attack-bonus.ts";
import { conditionBlock } from "../../mechanics/condition-effects.ts";
import { spendLostAttack } from "../../mechanics/conditions.ts";
import { degreeOf, isAtLeast } from "../../mechanics/degrees.ts";
import { isUnarmed, weaponOf, wieldBlock } from "../../mechanics/hands.ts";
import { settleAfterPush } from "../../mechanics/settle.ts";
import { exert } from "../../mechanics/vitality.ts";
import { type Degree, type Modifier, type Result, sumOf } from "../../model/events.ts";
import type { IntentOf } from "../../model/intent.ts";
import { isRanged } from "../../model/item.ts";
import { engage } from "../engagement.ts";
import { rollAttackDie } from "../roll-to-hit.ts";
import { cmbOf, cmbParts, type Contest, type Maneuver } from "./contest.ts";
import { cling, drag, escape, grapple, hold, isHeldAlready, pin } from "./grapple.ts";
import { disarm, sunder } from "./held-items.ts";
import { bullRush, overrun, passThrough, stepsAside } from "./rush.ts";
import { trip } from "./trip.ts";

const BASE_DC = 10;
const ROWS = { bullRush, disarm, grapple, overrun, sunder, trip, cling, escape, pin, drag };

function forbidWhatCannotBe(contest: Contest, row: Maneuver): void {
  const { action, by, target, weapon } = contest;
  if (!action.rules.maneuvers) action.refuse({ reason: "packetOff", on: by.id });
  if (by === target) action.refuse({ reason: "self", on: by.id });
  action.forbid(hostilityBlock(by, target, row === escape ? "pinned" : undefined) ?? wieldBlock(by, weapon));
  if (row === bullRush || row === overrun) action.forbid(conditionBlock(by, "move"));
  const reason = isRanged(weapon) ? "wrongWeapon" : row.block(contest);
  if (reason) action.forbid({ reason, on: by.id, other: target.id, item: weapon.id });
  if (!row.isGrappleCheck) action.forbid(meleeBlock(action, by, target, weapon));
}

function provokes({ by, weapon }: Contest, { provokes: when, feat }: Maneuver): boolean {
  if (when === "never" || (feat && by.traits.includes(feat))) return false;
  return when === "always" || (isUnarmed(weapon) && !by.traits.includes("improvedUnarmedStrike"));
}

/** The attack die + CMB against DC 10 + the target's CMB, read in degrees. */
function roll(contest: Contest, row: Maneuver): { degree: Degree; margin: number } {
  const { action, by, target, intent } = contest;
  const all = [...cmbParts(by), ...(row.modifiers?.(contest) ?? [])];
  addAttackerConditions(all, by, false);
  addTargetConditions(all, target, false);
  addAttackModifiers(all, intent);
  const modifiers = row.isGrappleCheck ? all.filter(({ source }) => source !== "grappling") : all;

  const defence: Modifier[] = [{ source: "dc", value: BASE_DC }];
  add(defence, "cmb", cmbOf(target));
  defence.push(...(row.dcModifiers?.(contest) ?? []));
  addDefenceConditions(defence, target, by);
  add(defence, "situational", intent.dcModifier ?? 0);

  const die = rollAttackDie(action, by);
  const total = die.natural + sumOf(modifiers);
  const margin = total - sumOf(defence);
  const degree = degreeOf(die.natural, margin);
  action.tell({
    type: "maneuverRolled",
    on: by.id,
    other: target.id,
    maneuver: intent.maneuver,
    die,
    modifiers,
    total,
    defence,
    degree,
  });
  return { degree, margin };
}

export function maneuver(action: Action, intent: IntentOf<"maneuver">): Result {
  const by = action.creature(intent.by);
  const target = action.creature(intent.target);
  const row = intent.maneuver === "grapple" && isHeldAlready({ by, target }) ? hold : ROWS[intent.maneuver];
  const weapon = weaponOf(action, by, row.usesWeapon ? intent.weapon : null);
  const contest: Contest = { action, by, target, weapon, intent };
  forbidWhatCannotBe(contest, row);

  if (spendLostAttack(action, by)) return "lost";
  if (row === overrun && stepsAside(contest)) {
    action.tell({ type: "steppedAside", on: target.id, other: by.id });
    passThrough(contest);
    return "steppedAside";
  }
  if (provokes(contest, row) && !provoke(action, by, target, weapon)) return "stopped";

  engage(action, by, target);
  const since = action.events.length;
  const { degree, margin } = roll(contest, row);
  if (isAtLeast(degree, "barely")) row.success(contest, degree, margin);
  else row.failure?.(contest, degree);
  settleAfterPush(action, target, since);
  if (intent.charge) charge(action, by);
  exert(action, by);
  return degree;
}
