import type { ConditionRules } from "../../engine/action.ts";
import { has } from "../../engine/conditions.ts";
import { shortList } from "../../engine/lists.ts";
import { ITERATION_STEP } from "../base/d20.ts";
import { baseOf } from "../base/games.ts";
import type { Creature } from "../model/creature.ts";
import type { Rules } from "../model/declared.ts";
import type { Modifier } from "../model/events.ts";
import { isRanged, type Weapon } from "../model/item.ts";
import { isHelpless } from "./condition-effects.ts";
import { grantsOf, isPlain } from "./grants.ts";
import { add, addConditionModifiers, addOwnModifiers } from "./modifiers.ts";

/** The bonus that a sheet shows for the weapon. */
export function ownAttackBonus(rules: Rules, by: Creature, weapon: Weapon): Modifier[] {
  if (weapon.listedBonus !== null) return [{ source: "listed", value: weapon.listedBonus }];
  const list = shortList<Modifier>();
  add(list, "base", by.profile.attackBonus);
  if (isRanged(weapon)) add(list, "dex", by.profile.dex);
  else add(list, "str", by.profile.str);
  add(list, "plus", weapon.plus);
  add(list, "size", baseOf(rules).sizeBonus(by.profile.size));
  return list;
}

export function addAttackerConditions(list: Modifier[], book: ConditionRules, by: Creature, ranged: boolean): void {
  if (isPlain(by)) return;
  addConditionModifiers(
    list,
    book,
    by,
    ({ modifiers: { attack = 0, meleeAttack = 0 } = {} }) => attack + (ranged ? 0 : meleeAttack),
  );
  addOwnModifiers(list, by, "attack");
  if (ranged) add(list, "missileAttack", grantsOf(by).missileAttack ?? 0);
}

/** Prone and helpless give melee attackers the same +4, so it counts once. */
export function addTargetConditions(list: Modifier[], book: ConditionRules, target: Creature, ranged: boolean): void {
  if (!target.conditions.length) return;
  if (!ranged && isHelpless(book, target)) add(list, "targetHelpless", 4);
  else if (has(target, "prone")) add(list, "targetProne", ranged ? -4 : 4);
}

export interface AttackModifiers {
  readonly modifier?: number;
  readonly charge?: boolean;
  readonly flanking?: boolean;
  readonly iteration?: number;
}

export function addAttackModifiers(
  list: Modifier[],
  { modifier = 0, charge, flanking, iteration = 0 }: AttackModifiers,
): void {
  add(list, "iteration", -ITERATION_STEP * iteration);
  if (charge) add(list, "charge", 2);
  if (flanking) add(list, "flanking", 2);
  add(list, "situational", modifier);
}

/** How many attacks a full attack has. A monster's are listed, and a claw has no more than its own. */
export function iterationsOf(rules: Rules, by: Creature, weapon: Weapon): number {
  return weapon.listedBonus !== null || weapon.kind === "natural" ? 1 : baseOf(rules).attacksAt(by.profile.attackBonus);
}

/** Null when the target is out of range. */
export function rangeModifier(rules: Rules, { range, kind }: Weapon, feet: number): number | null {
  return range?.short ? baseOf(rules).rangeModifier(range, kind, feet) : 0;
}
