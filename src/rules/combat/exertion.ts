import type { Action } from "../../engine/action.ts";
import { has } from "../../engine/conditions.ts";
import { allowanceOf } from "../mechanics/turn-limit.ts";
import type { MutableCreature } from "../model/creature.ts";
import { settleVitality } from "../packets/dying/vitality.ts";

/** After an attack, maneuver or spell: it may have been the turn's one action, and it costs the disabled 1 hit point. */
export function exert(action: Action, creature: MutableCreature): void {
  if (allowanceOf(action, creature) === "oneAction") action.tell({ type: "oneAction", on: creature.id });
  if (!has(creature, "disabled")) return;
  creature.hp -= 1;
  action.tell({ type: "exerted", on: creature.id });
  settleVitality(action, creature, "dying");
}
