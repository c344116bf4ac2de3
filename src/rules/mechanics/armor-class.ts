import type { ConditionRules } from "../../engine/action.ts";
import { ruleOf } from "../../engine/conditions.ts";
import type { ConditionName } from "../model/condition.ts";
import type { Creature } from "../model/creature.ts";
import { type Modifier, sumOf } from "../model/events.ts";
import { isNoLargerThan } from "../model/stature.ts";
import { conditionWith } from "./condition-effects.ts";
import { grantsOf, isPlain } from "./grants.ts";
import { add, addConditionModifiers, addOwnModifiers } from "./modifiers.ts";

export const AC_DISPLAYS = ["ascending", "descending9", "descending10", "both9", "both10"] as const;
export type AcDisplay = (typeof AC_DISPLAYS)[number];

/** Turns an ascending AC into a descending one, an attack bonus into THAC0, and either back again. */
export function mirrored(display: AcDisplay, value: number): number {
  return (display.endsWith("10") ? 20 : 19) - value;
}

/** The best armour worn and the best shield held. A cursed one may be worse than none. */
function armorOf({ items }: Creature): number {
  let armor: number | undefined;
  let shield: number | undefined;
  for (const item of items) {
    if (item.type === "armor" && item.state === "worn") armor = Math.max(armor ?? item.ac, item.ac);
    if (item.type === "shield" && item.state === "held") shield = Math.max(shield ?? item.ac, item.ac);
  }
  return (armor ?? 0) + (shield ?? 0);
}

/** Whether one of the target's conditions leaves it open to this attacker. */
function helps(book: ConditionRules, name: ConditionName, target: Creature, attacker: Creature | null): boolean {
  const { notAgainstPartner, countsAs = name } = ruleOf(book, name);
  return !(
    notAgainstPartner &&
    target.conditions.some((bond) => bond.name === countsAs && attacker && bond.other === attacker.id)
  );
}

/** What conditions do to an AC, and so to a maneuver's DC. */
export function addDefenceConditions(
  list: Modifier[],
  book: ConditionRules,
  target: Creature,
  attacker: Creature | null,
): void {
  const dazed = conditionWith(book, target, "dazed");
  if (dazed) add(list, dazed, -2);
  addConditionModifiers(list, book, target, ({ modifiers }, name) =>
    helps(book, name, target, attacker) ? (modifiers?.ac ?? 0) : 0,
  );
  addOwnModifiers(list, target, "ac");
}

/** The parts of a creature's ascending AC, against one attacker or against anyone. */
export function armorClass(
  book: ConditionRules,
  target: Creature,
  attacker: Creature | null = null,
  touch = false,
  ranged = false,
): Modifier[] {
  const list: Modifier[] = [
    touch
      ? { source: "touch", value: target.profile.touchAc }
      : { source: "armor", value: target.profile.ac + armorOf(target) },
  ];
  if (isPlain(target)) return list;
  const { leastAc = 0, leastMissileAc = 0, acAgainstLarge = 0 } = grantsOf(target);
  add(list, "magic", Math.max(0, Math.max(leastAc, ranged ? leastMissileAc : 0) - sumOf(list)));
  if (target.conditions.some(({ name }) => ruleOf(book, name).noDex && helps(book, name, target, attacker)))
    add(list, "noDex", -Math.max(0, target.profile.dexToAc));
  if (attacker && !isNoLargerThan(attacker.profile.size, "medium")) add(list, "acAgainstLarge", acAgainstLarge);
  addDefenceConditions(list, book, target, attacker);
  return list;
}
