import type { Action } from "../../engine/action.ts";
import { endAll, has, isNewly, shed } from "../../engine/conditions.ts";
import { type Place, samePlace } from "../../engine/values.ts";
import { settle } from "../combat/settle.ts";
import { can, conditionBlock } from "../mechanics/condition-effects.ts";
import { leavesMap } from "../mechanics/distance.ts";
import { wasPushed } from "../mechanics/push.ts";
import type { Creature, MutableCreature } from "../model/creature.ts";
import type { Result } from "../model/events.ts";
import type { Adjustment, IntentOf } from "../model/intent.ts";
import { isEngaged, release } from "../packets/engagement.ts";
import { freeAttack } from "./free-attacks.ts";
import { moveBlock } from "./move-block.ts";

/** Not even the GM's override takes a creature off the map. */
function keepOnMap(action: Action, mover: Creature, to: Place | null): void {
  if (to && leavesMap(action.field, mover, to)) action.refuse({ reason: "offMap", on: mover.id });
}

/** Each foe engaging the mover gets a free attack. Says whether the mover is still able to go. */
function disengage(action: Action, mover: MutableCreature, adjust?: Adjustment): boolean {
  // Several strike in the order of the fight, which takes a look at everyone.
  const inOrder = mover.engagedBy.length > 1 ? [...action.situation.creatures.keys()] : mover.engagedBy;
  for (const id of inOrder.filter((foe) => mover.engagedBy.includes(foe) && action.peek(foe))) {
    // A push or a fall by one attack may have ended the next foe's engagement.
    if (mover.engagedBy.includes(id)) freeAttack(action, action.creature(id), mover, adjust);
  }
  const newlyHeld =
    !can(action, mover, "move") && mover.conditions !== action.situation.creatures.get(mover.id)?.conditions;
  if (newlyHeld || isNewly(action, mover, "prone") || wasPushed(action, mover)) return false;
  shed(mover, "engaged");
  for (const id of mover.engagedBy) release(action, id, mover.id);
  action.tell({ type: "disengaged", on: mover.id });
  return true;
}

/** With nowhere to go, it is the Disengage button of a fight with no map. */
export function move(action: Action, { by, from, to, adjust }: IntentOf<"move">): Result {
  const mover = action.creature(by);
  if (from && !samePlace(mover.at, from)) action.refuse({ reason: "movedSince", on: by });
  keepOnMap(action, mover, to);
  action.forbid(moveBlock(action, mover, to));
  if (!to && !isEngaged(mover)) action.refuse({ reason: "nothingToDo", on: by });
  if (action.rules.engagement && isEngaged(mover)) {
    settle(action, true);
    if (!disengage(action, mover, adjust)) {
      action.tell({ type: "moveStopped", on: by });
      return "stopped";
    }
  }
  if (to) mover.at = to;
  else for (const foe of mover.engaging) release(action, by, foe);
  return "moved";
}

/** A bull rusher goes after its push, and gives nobody a free attack by it. */
export function follow(action: Action, { by, from, to }: IntentOf<"follow">): Result {
  const mover = action.creature(by);
  keepOnMap(action, mover, to);
  action.forbid(moveBlock(action, mover, to) ?? (samePlace(mover.at, from) ? null : { reason: "movedSince", on: by }));
  mover.at = to;
  action.tell({ type: "followed", on: by });
  return "moved";
}

/** Standing up is not disengaging. */
export function stand(action: Action, { by }: IntentOf<"stand">): Result {
  const creature = action.creature(by);
  if (!has(creature, "prone")) action.refuse({ reason: "notProne", on: by });
  action.forbid(conditionBlock(action, creature, "move", "grappling"));
  endAll(action, creature, "prone");
  return "done";
}
