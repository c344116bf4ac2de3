import { can, conditionBlock } from "../base/condition-effects.ts";
import { endAll, shed } from "../base/conditions.ts";
import { distance } from "../base/distance.ts";
import { wasPushed } from "../base/push.ts";
import { isNewly, settle } from "../base/settle.ts";
import type { Fight } from "../fight.ts";
import type { Block } from "../model/block.ts";
import { type Creature, type Fighter, has } from "../model/creature.ts";
import type { Result } from "../model/events.ts";
import type { Adjustment, IntentOf } from "../model/intent.ts";
import { type Place, samePlace } from "../model/values.ts";
import { isEngaged, release } from "../packets/engagement.ts";
import { freeAttack } from "./free-attacks.ts";

function approachBlock(fight: Pick<Fight, "field" | "peek">, by: Creature, to: Place | null): Block | null {
  for (const { name, other } of by.conditions) {
    const cleric = name === "heldAtBay" && other ? fight.peek(other) : undefined;
    if (
      cleric &&
      (distance(fight.field, { ...by, at: to }, cleric) ?? Infinity) < (distance(fight.field, by, cleric) ?? 0)
    ) {
      return { reason: "heldAtBay", on: by.id, other: cleric.id };
    }
  }
  return null;
}

export function moveBlock(fight: Pick<Fight, "field" | "peek">, mover: Creature, to: Place | null): Block | null {
  return conditionBlock(mover, "move") ?? approachBlock(fight, mover, to);
}

/** Each foe engaging the mover gets a free attack. Says whether the mover is still able to go. */
function disengage(fight: Fight, mover: Fighter, adjust?: Adjustment): boolean {
  // Several strike in the order of the fight, which takes a look at everyone.
  const inOrder = mover.engagedBy.length > 1 ? [...fight.situation.creatures.keys()] : mover.engagedBy;
  for (const id of inOrder.filter((foe) => mover.engagedBy.includes(foe) && fight.peek(foe))) {
    // A push or a fall by one attack may have ended the next foe's engagement.
    if (mover.engagedBy.includes(id)) freeAttack(fight, fight.fighter(id), mover, adjust);
  }
  const newlyHeld = !can(mover, "move") && mover.conditions !== fight.situation.creatures.get(mover.id)?.conditions;
  if (newlyHeld || isNewly(fight, mover, "prone") || wasPushed(fight, mover)) return false;
  shed(mover, "engaged");
  for (const id of mover.engagedBy) release(fight, id, mover.id);
  fight.tell({ type: "disengaged", on: mover.id });
  return true;
}

/** With nowhere to go, it is the Disengage button of a fight with no map. */
export function move(fight: Fight, { by, to, adjust }: IntentOf<"move">): Result {
  const mover = fight.fighter(by);
  fight.forbid(moveBlock(fight, mover, to));
  if (!to && !isEngaged(mover)) fight.refuse({ reason: "nothingToDo", on: by });
  if (fight.packets.engagement && isEngaged(mover)) {
    settle(fight, true);
    if (!disengage(fight, mover, adjust)) {
      fight.tell({ type: "moveStopped", on: by });
      return "stopped";
    }
  }
  if (to) mover.at = to;
  else for (const foe of mover.engaging) release(fight, by, foe);
  return "moved";
}

/** A bull rusher goes after its push, and gives nobody a free attack by it. */
export function follow(fight: Fight, { by, from, to }: IntentOf<"follow">): Result {
  const mover = fight.fighter(by);
  fight.forbid(moveBlock(fight, mover, to) ?? (samePlace(mover.at, from) ? null : { reason: "movedSince", on: by }));
  mover.at = to;
  fight.tell({ type: "followed", on: by });
  return "moved";
}

/** Standing up is not disengaging. */
export function stand(fight: Fight, { by }: IntentOf<"stand">): Result {
  const creature = fight.fighter(by);
  if (!has(creature, "prone")) fight.refuse({ reason: "notProne", on: by });
  fight.forbid(conditionBlock(creature, "move", "grappling"));
  endAll(fight, creature, "prone");
  return "done";
}

export function breakEngagement(fight: Fight, { by, target }: IntentOf<"release">): Result {
  if (!fight.fighter(by).engaging.includes(target)) fight.refuse({ reason: "notEngaging", on: by, other: target });
  release(fight, by, target);
  return "done";
}
