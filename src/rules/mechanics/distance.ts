import type { Field } from "../../engine/situation.ts";
import type { Id, Place } from "../../engine/values.ts";
import type { Creature } from "../model/creature.ts";
import type { Profile } from "../model/profile.ts";
import type { SizeName } from "../model/stature.ts";

/** The distance between creatures that touch, on any grid. */
export const ADJACENT = 5;

const SPACES_ACROSS: Partial<Record<SizeName, number>> = { large: 2, huge: 3, gargantuan: 4, colossal: 6 };

export function spacesAcross(size: SizeName): number {
  return SPACES_ACROSS[size] ?? 1;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Footprint {
  readonly id?: Id;
  readonly at: Place | null;
  readonly profile: Pick<Profile, "width" | "height">;
}

function squareSteps({ diagonals }: Field, across: number, down: number): number {
  const long = Math.max(across, down);
  const short = Math.min(across, down);
  if (diagonals === "alternating") return long + Math.floor(short / 2);
  if (diagonals === "exact") return long + short * (Math.SQRT2 - 1);
  return diagonals === "two" ? long + short : long;
}

function hexSteps(along: number, across: number): number {
  const rows = across / (Math.sqrt(3) / 2);
  const columns = along - rows / 2;
  return (Math.abs(rows) + Math.abs(columns) + Math.abs(rows + columns)) / 2;
}

/** The empty spaces between two creatures whose centres are this far apart. */
function gap(field: Field, a: Footprint, b: Footprint, dx: number, dy: number): number {
  if (field.grid === "square") {
    const across = Math.abs(dx) - (a.profile.width + b.profile.width) / 2;
    const down = Math.abs(dy) - (a.profile.height + b.profile.height) / 2;
    if (across < 0.25 && down < 0.25) return Math.max(across, down);
    return squareSteps(field, Math.max(0, across + 1), Math.max(0, down + 1)) - 1;
  }
  const radii = (Math.max(a.profile.width, a.profile.height) + Math.max(b.profile.width, b.profile.height)) / 2;
  if (field.grid === "gridless") return Math.hypot(dx, dy) - radii;
  // An even-sized token is centred on a corner, so its outer hexes lie a little past its radius.
  return Math.floor((field.grid === "hexRows" ? hexSteps(dx, dy) : hexSteps(dy, dx)) - radii + 0.3);
}

/** On different maps, so that nothing reaches from one to the other. */
export function areApart({ elsewhere }: Field, a: Id = "", b: Id = ""): boolean {
  return elsewhere !== undefined && elsewhere[a] !== elsewhere[b];
}

/** Edge to edge, in steps of 5 ft. Null when there is no map to measure it on, and endless between two maps. */
export function distance(field: Field, a: Footprint, b: Footprint): number | null {
  if (!a.at || !b.at) return areApart(field, a.id, b.id) ? Infinity : null;
  const level = Math.max(0, gap(field, a, b, b.at.x - a.at.x, b.at.y - a.at.y)) * field.feetPerSpace;
  const lower = a.at.elevation < b.at.elevation ? a : b;
  const tall = Math.max(lower.profile.width, lower.profile.height) * Math.min(field.feetPerSpace, ADJACENT);
  const above = Math.max(0, Math.abs(a.at.elevation - b.at.elevation) - tall);
  const feet = field.grid === "square" && field.diagonals === "one" ? Math.max(level, above) : Math.hypot(level, above);
  return ADJACENT + Math.round(feet / ADJACENT) * ADJACENT;
}

/** With no map, melee is always in reach. */
export function isWithin(field: Field, a: Footprint, b: Footprint, feet: number): boolean {
  return (distance(field, a, b) ?? 0) <= feet;
}

export function overlaps(field: Field, a: Footprint, b: Footprint): boolean {
  if (!a.at || !b.at || Math.abs(a.at.elevation - b.at.elevation) >= ADJACENT) return false;
  return gap(field, a, b, b.at.x - a.at.x, b.at.y - a.at.y) < -0.25;
}

/** Off the square grid, points that are in line differ from it in their last digits. */
const ROUNDING = 1e-9;

function turn(a: Point, b: Point, c: Point): number {
  const area = (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
  return Math.abs(area) < ROUNDING ? 0 : Math.sign(area);
}

/** Whether a wall that blocks movement, or sight, lies between two points. Grazing its end counts. */
export function wallBetween(field: Field, from: Point, to: Point, blocks: "move" | "sight"): boolean {
  const [left, right] = [Math.min(from.x, to.x), Math.max(from.x, to.x)];
  const [top, bottom] = [Math.min(from.y, to.y), Math.max(from.y, to.y)];
  return field.walls.some((wall) => {
    if ((wall.x1 < left && wall.x2 < left) || (wall.x1 > right && wall.x2 > right)) return false;
    if ((wall.y1 < top && wall.y2 < top) || (wall.y1 > bottom && wall.y2 > bottom) || !wall[blocks]) return false;
    const start = { x: wall.x1, y: wall.y1 };
    const finish = { x: wall.x2, y: wall.y2 };
    const fromSide = turn(start, finish, from);
    return fromSide !== 0 && fromSide !== turn(start, finish, to) && turn(from, to, start) !== turn(from, to, finish);
  });
}

/** How far it would stand beyond the map's edge. On a grid, a space counts as on the map if its centre is. */
function overhang({ bounds, grid }: Field, { width, height }: Footprint["profile"], { x, y }: Point): number {
  if (!bounds) return 0;
  const slack = grid === "gridless" ? 0.01 : 0.51;
  const across = Math.max(bounds.left - x, x - bounds.right) + width / 2;
  const down = Math.max(bounds.top - y, y - bounds.bottom) + height / 2;
  return Math.max(0, across - slack) + Math.max(0, down - slack);
}

/** One that the GM has put in the margin may stay there, but goes no further out. */
export function leavesMap(field: Field, { at, profile }: Footprint, to: Point): boolean {
  return overhang(field, profile, to) > (at ? overhang(field, profile, at) : 0) + ROUNDING;
}

/** One space in the grid direction nearest to the given one, or null if that has no direction. */
export function gridStep({ grid }: Field, { x, y }: Point): Point | null {
  if (!x && !y) return null;
  const angle = Math.atan2(y, x);
  if (grid === "gridless") return { x: Math.cos(angle), y: Math.sin(angle) };
  const sector = Math.PI / (grid === "square" ? 4 : 3);
  const first = grid === "hexColumns" ? Math.PI / 6 : 0;
  const nearest = first + Math.round((angle - first) / sector) * sector;
  const step = { x: Math.cos(nearest), y: Math.sin(nearest) };
  return grid === "square" ? { x: Math.round(step.x), y: Math.round(step.y) } : step;
}

/** In feet, with no weapon to lengthen it. Even the smallest can reach its neighbour. */
export function naturalReach({ profile }: Creature): number {
  return Math.max(ADJACENT, profile.reach);
}
