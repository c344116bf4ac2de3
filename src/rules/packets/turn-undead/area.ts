import type { Field } from "../../../engine/situation.ts";
import type { Place } from "../../../engine/values.ts";
import { distance, type Footprint, type Point, wallBetween } from "../../mechanics/distance.ts";

export const TURNING_FEET = 30;
const ONE_SPACE = { width: 1, height: 1 };
const OUTLINE_POINTS = 180;
const ROUNDING = 1e-6;

/** The straight edge counts as inside, and a wall that blocks sight shelters. */
export function isInSemicircle(field: Field, cleric: Footprint, toward: Point, other: Footprint): boolean {
  if (!cleric.at || !other.at || (distance(field, cleric, other) ?? Infinity) > TURNING_FEET) return false;
  const length = Math.hypot(toward.x, toward.y) || 1;
  const ahead = ((other.at.x - cleric.at.x) * toward.x + (other.at.y - cleric.at.y) * toward.y) / length;
  // A big creature is inside if the centre of any of its spaces is.
  const bulk =
    (Math.max(0, other.profile.width - 1) * Math.abs(toward.x) +
      Math.max(0, other.profile.height - 1) * Math.abs(toward.y)) /
    (2 * length);
  return ahead + bulk >= -ROUNDING && !wallBetween(field, cleric.at, other.at, "sight");
}

/** The edge of the area as the grid measures it, for drawing: where a diagonal costs 5 ft, it is half a square. */
export function semicircleOutline(field: Field, cleric: Footprint, toward: Point): Point[] {
  const { at } = cleric;
  if (!at) return [];
  const facing = Math.atan2(toward.y, toward.x);
  return Array.from({ length: OUTLINE_POINTS + 1 }, (_, index) => {
    const angle = facing + (index / OUTLINE_POINTS - 0.5) * Math.PI;
    const along = (spaces: number): Place => ({
      ...at,
      x: at.x + Math.cos(angle) * spaces,
      y: at.y + Math.sin(angle) * spaces,
    });
    const isInside = (spaces: number): boolean =>
      (distance(field, cleric, { at: along(spaces), profile: ONE_SPACE }) ?? Infinity) <= TURNING_FEET &&
      !wallBetween(field, at, along(spaces), "sight");
    let spaces = 0;
    for (let step = (2 * TURNING_FEET) / field.feetPerSpace + cleric.profile.width; step > 0.002; step /= 2)
      if (isInside(spaces + step)) spaces += step;
    return along(spaces);
  }).concat(at);
}
