import type { Action } from "../../engine/action.ts";
import { has } from "../../engine/conditions.ts";
import type { Place } from "../../engine/values.ts";
import type { Creature, MutableCreature } from "../model/creature.ts";
import type { Happening } from "../model/events.ts";
import { ADJACENT, gridStep, overlaps, type Point } from "./distance.ts";
import { meetingStride, openStrides, shifted } from "./line.ts";

export function awayFrom(action: Action, from: Creature, creature: Creature): Point | null {
  if (!from.at || !creature.at) return null;
  return gridStep(action.field, { x: creature.at.x - from.at.x, y: creature.at.y - from.at.y });
}

/** The dead are walked over. */
export function obstaclesTo(action: Action, creature: Creature, ignored?: Creature): Creature[] {
  return action
    .everyone()
    .filter((other) => other.id !== creature.id && other.id !== ignored?.id && !has(other, "dead"));
}

/** Who would share the creature's space if it stood there. */
export function occupant(
  action: Action,
  creature: Creature,
  at: Place | null,
  among: readonly Creature[] = obstaclesTo(action, creature),
): Creature | undefined {
  const footprint = { at, profile: creature.profile };
  return among.find((other) => overlaps(action.field, footprint, other));
}

interface Slide {
  readonly feet: number;
  /** Why it fell short, if it did. */
  readonly stopped: Happening | null;
}

/** Moves a creature 5 ft at a time until a wall, the map's edge or a creature stops it. */
function glide(action: Action, creature: MutableCreature, step: Point, feet: number, ignored?: Creature): Slide {
  const { field } = action;
  const start = creature.at;
  if (!start) return { feet: 0, stopped: null };
  const spaces = ADJACENT / field.feetPerSpace;
  const stride = { x: step.x * spaces, y: step.y * spaces };
  const wanted = Math.max(0, Math.floor(feet / ADJACENT));
  let strides = openStrides(field, creature, stride, wanted);
  let met: Creature | undefined;
  for (const other of obstaclesTo(action, creature, ignored)) {
    const meeting = meetingStride(field, creature, stride, other, met ? strides : Math.min(wanted, strides + 1));
    if (meeting) [met, strides] = [other, meeting - 1];
  }
  let at = start;
  for (let left = strides; left > 0; left--) at = shifted(at, stride, 1);
  creature.at = at;
  const stopped = { type: "pushStopped", on: creature.id, ...(met ? { other: met.id } : {}) } as const;
  return { feet: strides * ADJACENT, stopped: strides < wanted ? stopped : null };
}

/** Gives the feet gone. */
export function slide(
  action: Action,
  creature: MutableCreature,
  step: Point,
  feet: number,
  ignored?: Creature,
): number {
  const gone = glide(action, creature, step, feet, ignored);
  if (gone.stopped) action.tell(gone.stopped);
  return gone.feet;
}

/** Pushes straight away from the attacker. With no map the push is only told, and parts the two. */
export function push(action: Action, by: Creature, target: MutableCreature, feet: number): void {
  const step = awayFrom(action, by, target);
  const onMap = by.at !== null && target.at !== null;
  const gone = step ? glide(action, target, step, feet, by) : { feet: onMap ? 0 : feet, stopped: null };
  if (gone.feet) action.tell({ type: "pushed", on: target.id, other: by.id, amount: gone.feet });
  if (gone.stopped) action.tell(gone.stopped);
}

/** Whether the action in hand has pushed the creature, counting from an earlier event. */
export function wasPushed(action: Action, creature: Creature, since = 0): boolean {
  for (let index = since; index < action.events.length; index++) {
    const event = action.events[index];
    if (event?.type === "pushed" && event.on === creature.id) return true;
  }
  return false;
}
