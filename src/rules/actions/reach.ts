import type { Action } from "../../engine/action.ts";
import type { Block } from "../../engine/block.ts";
import { has } from "../../engine/conditions.ts";
import { captivityBlock, swallowerOf } from "../mechanics/captives.ts";
import { conditionBlock } from "../mechanics/condition-effects.ts";
import { ADJACENT, areApart, isWithin, naturalReach } from "../mechanics/distance.ts";
import { mainOf, wieldBlock } from "../mechanics/hands.ts";
import type { Creature } from "../model/creature.ts";
import { type Intent, namedBy } from "../model/intent.ts";
import { isRanged, isReady, type Weapon } from "../model/item.ts";
import { eitherEngages } from "../packets/engagement.ts";
import { bayBlock } from "../packets/turn-undead/bay-blocks.ts";

function reachOf(by: Creature, weapon: Weapon): number {
  return naturalReach(by) + (weapon.traits.includes("reach") ? ADJACENT : 0);
}

export function meleeBlock(action: Action, by: Creature, target: Creature, weapon: Weapon): Block | null {
  if (swallowerOf(by) === target.id) return null;
  if (!isWithin(action.field, by, target, reachOf(by, weapon)))
    return { reason: "outOfReach", on: by.id, other: target.id };
  const tooClose =
    weapon.traits.includes("noClose") && eitherEngages(by, target) && isWithin(action.field, by, target, ADJACENT);
  return tooClose ? { reason: "tooClose", on: by.id, other: target.id, item: weapon.id } : null;
}

/** Nothing is aimed from one map at another. A gift needs no aim, and an engagement can always be broken. */
export function elsewhereBlock({ field }: Action, intent: Intent): Block | null {
  if (!field.elsewhere || !("by" in intent) || intent.do === "give" || intent.do === "release") return null;
  const other = namedBy(intent).find((id) => areApart(field, intent.by, id));
  return other === undefined ? null : { reason: "elsewhere", on: intent.by, other };
}

/** What stops a creature attacking this target with anything at all. */
export function hostilityBlock(
  action: Action,
  by: Creature,
  target: Creature | null,
  excused?: "pinned",
): Block | null {
  if (!by.conditions.length && !target?.conditions.length) return null;
  const stopped = conditionBlock(action, by, "attack", excused);
  if (stopped || !target) return stopped;
  if (has(target, "dead")) return { reason: "targetDead", on: by.id, other: target.id };
  return bayBlock(by, target) ?? captivityBlock(by, target);
}

/** The weapon for a free attack: one that can be used at that distance, the primary hand's first. */
export function usableMeleeWeapon(action: Action, by: Creature, target: Creature): Weapon | undefined {
  const usable = by.items
    .filter(isReady)
    .filter((weapon) => !isRanged(weapon) && !wieldBlock(by, weapon) && !meleeBlock(action, by, target, weapon));
  return mainOf(usable);
}
