/** Who is inside a circle, a cone or a line. The shapes are true ones, whatever the grid makes of diagonals. */
import type { Field } from "../../engine/situation.ts";
import type { Place } from "../../engine/values.ts";
import type { Area } from "../model/ability.ts";
import { ADJACENT, type Footprint, type Point, wallBetween } from "./distance.ts";

const ROUNDING = 1e-6;

/** An area as it lies on the map, in grid spaces. */
export interface Placed {
  readonly shape: Area["shape"];
  /** Where it spreads from, and so what walls shelter from. */
  readonly origin: Place;
  /** Of length 1. */
  readonly toward: Point;
  /** How far from the origin it begins, which is at its user's edge if it comes from its user. */
  readonly start: number;
  readonly size: number;
  /** Of a line, or of a cone's end. */
  readonly width: number;
}

/** With a range, it begins at the point aimed at and runs on away from its user. With none, it comes from its user. */
export function placed(field: Field, user: Footprint, area: Area, isRanged: boolean, aim: Point): Placed | null {
  if (!user.at) return null;
  const [dx, dy] = [aim.x - user.at.x, aim.y - user.at.y];
  const length = Math.hypot(dx, dy);
  const { shape, size, width = shape === "cone" ? size : ADJACENT } = area;
  return {
    shape,
    origin: isRanged ? { ...aim, elevation: user.at.elevation } : user.at,
    toward: length ? { x: dx / length, y: dy / length } : { x: 1, y: 0 },
    start: isRanged ? 0 : Math.max(user.profile.width, user.profile.height) / 2,
    size: size / field.feetPerSpace,
    width: width / field.feetPerSpace,
  };
}

/** A cone or a line is never thinner than a space, or it could pass between those whom it is aimed at. */
export function halfWidthAt({ shape, size, width }: Placed, along: number): number {
  return Math.max(1, shape === "cone" ? (width * along) / size : width) / 2;
}

function covers(area: Placed, { x, y }: Point, above: number): boolean {
  const { origin, toward, start, size } = area;
  const [dx, dy] = [x - origin.x, y - origin.y];
  if (area.shape === "circle") return Math.hypot(dx, dy, above) <= start + size + ROUNDING;
  const along = dx * toward.x + dy * toward.y - start;
  const across = Math.hypot(dx * toward.y - dy * toward.x, above);
  // What is aimed at a creature's space begins in that space.
  const first = start ? 0 : -0.5;
  return along >= first - ROUNDING && along <= size + ROUNDING && across <= halfWidthAt(area, along) + ROUNDING;
}

function offsets(spaces: number): number[] {
  const count = Math.max(1, Math.round(spaces));
  return Array.from({ length: count }, (_, index) => index - (count - 1) / 2);
}

/** A creature is inside if the centre of any of its spaces is, with no wall between that and the origin. */
export function isInArea(field: Field, area: Placed, { at, profile }: Footprint, stoppedBy: "move" | "sight"): boolean {
  if (!at) return false;
  const above = Math.max(0, Math.abs(at.elevation - area.origin.elevation) - ADJACENT) / field.feetPerSpace;
  return offsets(profile.width).some((dx) =>
    offsets(profile.height).some((dy) => {
      const centre = { x: at.x + dx, y: at.y + dy };
      return covers(area, centre, above) && !wallBetween(field, area.origin, centre, stoppedBy);
    }),
  );
}
