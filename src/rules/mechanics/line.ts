/** What a creature meets on a straight line, found without taking every stride of it. */
import type { Field } from "../../engine/situation.ts";
import type { Place } from "../../engine/values.ts";
import { type Footprint, leavesMap, overlaps, type Point, wallBetween } from "./distance.ts";

export function shifted(place: Place, step: Point, spaces: number): Place {
  return { x: place.x + step.x * spaces, y: place.y + step.y * spaces, elevation: place.elevation };
}

/** Whether a wall or the map's edge keeps it from going straight there. */
export function isBarred(field: Field, mover: Footprint, to: Point): boolean {
  return mover.at !== null && (leavesMap(field, mover, to) || wallBetween(field, mover.at, to, "move"));
}

/** How many of `most` strides the walls and the map's edge allow, found by halving. */
export function openStrides(field: Field, mover: Footprint, stride: Point, most: number): number {
  const start = mover.at;
  if (!start) return 0;
  const isStopped = (strides: number): boolean => isBarred(field, mover, shifted(start, stride, strides));
  if (!isStopped(most)) return most;
  let allowed = 0;
  for (let stopped = most; stopped - allowed > 1;) {
    const middle = Math.floor((allowed + stopped) / 2);
    if (isStopped(middle)) stopped = middle;
    else allowed = middle;
  }
  return allowed;
}

/** The first of `most` strides that would end in the other's space. Only those that pass near it are tried. */
export function meetingStride(
  field: Field,
  mover: Footprint,
  stride: Point,
  other: Footprint,
  most: number,
): number | null {
  const { at, profile } = mover;
  const { width, height } = profile;
  if (!at || !other.at) return null;
  const [dx, dy] = [other.at.x - at.x, other.at.y - at.y];
  const length = Math.hypot(stride.x, stride.y);
  const near = Math.max(width, height) + Math.max(other.profile.width, other.profile.height) + 1;
  if (Math.abs(dx * stride.y - dy * stride.x) / length > near) return null;
  const ahead = (dx * stride.x + dy * stride.y) / length;
  const last = Math.min(most, (ahead + near) / length);
  for (let strides = Math.max(1, Math.floor((ahead - near) / length)); strides <= last; strides++)
    if (overlaps(field, { at: shifted(at, stride, strides), profile }, other)) return strides;
  return null;
}
