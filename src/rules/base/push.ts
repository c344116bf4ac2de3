import type { Fight } from "../fight.ts";
import { type Creature, type Fighter, has } from "../model/creature.ts";
import type { Place } from "../model/values.ts";
import { ADJACENT, gridStep, overlaps, type Point, wallBetween } from "./distance.ts";

export function awayFrom(fight: Fight, from: Creature, creature: Creature): Point | null {
  if (!from.at || !creature.at) return null;
  return gridStep(fight.field, { x: creature.at.x - from.at.x, y: creature.at.y - from.at.y });
}

export function shifted(place: Place, step: Point, spaces: number): Place {
  return { x: place.x + step.x * spaces, y: place.y + step.y * spaces, elevation: place.elevation };
}

/** Who would share the creature's space if it stood there. The dead are walked over. */
export function occupant(fight: Fight, creature: Creature, at: Place | null, ignored?: Creature): Creature | undefined {
  const body = { at, width: creature.width, height: creature.height };
  return fight
    .everyone()
    .find(
      (other) =>
        other.id !== creature.id &&
        other.id !== ignored?.id &&
        !has(other, "dead") &&
        overlaps(fight.field, body, other),
    );
}

/** Slides a creature 5 ft at a time until a wall or a creature stops it, and gives the feet gone. */
export function slide(fight: Fight, creature: Fighter, step: Point, feet: number, ignored?: Creature): number {
  let gone = 0;
  while (creature.at && gone + ADJACENT <= feet) {
    const next = shifted(creature.at, step, ADJACENT / fight.field.feetPerSpace);
    const other = occupant(fight, creature, next, ignored);
    if (other || wallBetween(fight.field, creature.at, next, "move")) {
      fight.tell({ type: "pushStopped", on: creature.id, ...(other ? { other: other.id } : {}) });
      break;
    }
    creature.at = next;
    gone += ADJACENT;
  }
  return gone;
}

/** Pushes straight away from the attacker. With no map the push is only told, and parts the two. */
export function push(fight: Fight, by: Creature, target: Fighter, feet: number): void {
  const step = awayFrom(fight, by, target);
  const told = fight.events.length;
  const onMap = by.at !== null && target.at !== null;
  const gone = step ? slide(fight, target, step, feet, by) : onMap ? 0 : feet;
  if (gone) fight.events.splice(told, 0, { type: "pushed", on: target.id, other: by.id, amount: gone });
}

/** Whether the action in hand has pushed the creature, counting from an earlier event. */
export function wasPushed(fight: Fight, creature: Creature, since = 0): boolean {
  return fight.events.some((event, index) => index >= since && event.type === "pushed" && event.on === creature.id);
}
