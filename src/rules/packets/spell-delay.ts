import type { Action } from "../../engine/action.ts";
import { impose } from "../../engine/conditions.ts";
import type { Id } from "../../engine/values.ts";
import type { Condition } from "../model/condition.ts";
import type { MutableCreature } from "../model/creature.ts";
import { isEngaged } from "./engagement.ts";

/** In a combat a spell takes time, and nobody engaged can begin one. Says whether it has now been begun. */
export function delaySpell(action: Action, caster: MutableCreature, item: Id | null, ability?: number): boolean {
  if (!action.rules.engagement || !action.clock?.round) return false;
  if (isEngaged(caster)) action.forbid({ reason: "engagedSpell", on: caster.id });
  const about = item ? { item } : {};
  impose(action, caster, "casting", { until: "roundEnd" }, { ...about, ...(ability !== undefined && { ability }) });
  action.tell({ type: "spellBegun", on: caster.id, ...about });
  return true;
}

/** A spell that is given up does not resolve and is not expended. */
export function dropSpell(action: Action, caster: MutableCreature, { id, item }: Condition): void {
  caster.conditions = caster.conditions.filter((condition) => condition.id !== id);
  action.tell({ type: "spellDropped", on: caster.id, ...(item ? { item } : {}) });
}
