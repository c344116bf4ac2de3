import type { Action } from "../../engine/action.ts";
import { amend, end, endAll, has } from "../../engine/conditions.ts";
import type { MutableCreature } from "../model/creature.ts";
import { tendWounds } from "../packets/critical-table/mortal-wounds.ts";
import { settleAfterHelp } from "../packets/dying/vitality.ts";

/** No more can be seared than is lost, so other healing closes what regeneration cannot, last. */
function sootheBurns(action: Action, target: MutableCreature): void {
  let lost = target.maxHp - target.hp;
  for (const { id, name, amount = 0 } of target.conditions) {
    if (name !== "seared") continue;
    if (lost <= 0) end(action, target, id);
    else if (lost < amount) amend(target, id, { amount: lost });
    lost -= amount;
  }
}

export function heal(action: Action, target: MutableCreature, amount: number): void {
  if (has(target, "dead")) {
    // Only the GM's override raises the dead.
    if (!action.overridden) {
      action.tell({ type: "unaffected", on: target.id });
      return;
    }
    endAll(action, target, "dead");
  }
  target.hp = Math.max(target.hp, Math.min(target.maxHp, target.hp + amount));
  action.tell({ type: "healed", on: target.id, amount, hp: target.hp });
  if (!amount) return;
  sootheBurns(action, target);
  tendWounds(action, target, amount);
  settleAfterHelp(action, target, "stable");
}
