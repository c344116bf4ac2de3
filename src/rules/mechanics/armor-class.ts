import { type Creature, has } from "../model/creature.ts";
import type { Modifier } from "../model/events.ts";
import { add } from "./attack-bonus.ts";
import { addOwnModifiers, conditionWith, isBoundTo, isGrappling } from "./condition-effects.ts";

export const AC_DISPLAYS = ["ascending", "descending9", "descending10", "both9", "both10"] as const;
export type AcDisplay = (typeof AC_DISPLAYS)[number];

/** Turns an ascending AC into a descending one, an attack bonus into THAC0, and either back again. */
export function mirrored(display: AcDisplay, value: number): number {
  return (display.endsWith("10") ? 20 : 19) - value;
}

/** The best armour worn and the best shield held. */
function armorOf({ items }: Creature): number {
  let armor = 0;
  let shield = 0;
  for (const item of items) {
    if (item.type === "armor" && item.state === "worn") armor = Math.max(armor, item.ac);
    if (item.type === "shield" && item.state === "held") shield = Math.max(shield, item.ac);
  }
  return armor + shield;
}

function isOutsideGrapple(target: Creature, attacker: Creature | null): boolean {
  return isGrappling(target) && !(attacker && isBoundTo(target, "grappling", attacker));
}

/** What conditions do to an AC, and so to a maneuver's DC. */
export function addDefenceConditions(list: Modifier[], target: Creature, attacker: Creature | null): void {
  const dazed = conditionWith(target, "dazed");
  if (dazed) add(list, dazed, -2);
  if (has(target, "charging")) add(list, "charging", -2);
  if (has(target, "pinned") && isOutsideGrapple(target, attacker)) add(list, "pinned", -4);
  addOwnModifiers(list, target, "ac");
}

/** The parts of a creature's ascending AC, against one attacker or against anyone. */
export function armorClass(target: Creature, attacker: Creature | null = null, touch = false): Modifier[] {
  const list: Modifier[] = [
    touch ? { source: "touch", value: target.touchAc } : { source: "armor", value: target.ac + armorOf(target) },
  ];
  if (!target.conditions.length) return list;
  if (conditionWith(target, "noDex") || isOutsideGrapple(target, attacker))
    add(list, "noDex", -Math.max(0, target.dexToAc));
  addDefenceConditions(list, target, attacker);
  return list;
}
