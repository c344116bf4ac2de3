import type { Action } from "../../engine/action.ts";
import { amend, end, firstNamed } from "../../engine/conditions.ts";
import { isHelpless } from "../mechanics/condition-effects.ts";
import { die } from "../mechanics/death.ts";
import { grantsOf } from "../mechanics/grants.ts";
import { bites } from "../mechanics/resistance.ts";
import type { Creature, MutableCreature } from "../model/creature.ts";
import type { Verdict } from "../model/events.ts";
import type { Weapon } from "../model/item.ts";

function isBlade({ kind, damageType, damage }: Weapon): boolean {
  return kind === "melee" && damageType !== "blunt" && damage !== "";
}

/** An attack that needs no roll: a blade kills one in a magical sleep, and a mirror image takes any blow. */
export function forestall(action: Action, by: Creature, weapon: Weapon, target: MutableCreature): Verdict | null {
  if (grantsOf(target).defenceless && isHelpless(action, target) && isBlade(weapon) && bites(weapon, target)) {
    action.tell({ type: "cutDown", on: target.id, other: by.id, item: weapon.id });
    die(action, target, "blade");
    return "hit";
  }
  const images = firstNamed(target, "mirrored");
  if (!images) return null;
  const amount = Math.max(0, (images.amount ?? 1) - 1);
  action.tell({ type: "imageStruck", on: target.id, amount });
  if (amount) amend(target, images.id, { amount });
  else end(action, target, images.id);
  return "miss";
}
