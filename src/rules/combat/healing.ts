import type { Action } from "../../engine/action.ts";
import { endAll, has } from "../../engine/conditions.ts";
import type { MutableCreature } from "../model/creature.ts";
import { tendWounds } from "../packets/critical-table/mortal-wounds.ts";
import { settleAfterHelp } from "../packets/dying/vitality.ts";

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
  tendWounds(action, target, amount);
  settleAfterHelp(action, target, "stable");
}
