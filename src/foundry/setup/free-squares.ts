import { floorFrom, keyOf, type TokenSize } from "./floor.ts";
import type { Wall } from "../../engine/situation.ts";
import type { Point } from "../../rules/mechanics/distance.ts";

/** In grid squares, from the scene's top left. */
export interface Area {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Squares further than this from the middle are not tried, so that a vast scene costs no more than a small one. */
const FURTHEST = 40;
/** The squares left clear around the party, where the scene has room. */
const BERTH = 6;

function span(from: number, length: number): number[] {
  const first = Math.floor(from);
  return Array.from({ length: Math.ceil(from + length) - first }, (_, step) => first + step);
}

function squaresOf({ x, y, width, height }: Area): Point[] {
  return span(y, height).flatMap((row) => span(x, width).map((column) => ({ x: column, y: row })));
}

function gapBetween(a: Area, b: Area): number {
  return Math.max(a.x - b.x - b.width, b.x - a.x - a.width, a.y - b.y - b.height, b.y - a.y - a.height);
}

/** The squares around the middle of the scene, the nearest first. */
function aroundMiddle({ columns, rows }: TokenSize): Point[] {
  const middle = { x: Math.floor(columns / 2), y: Math.floor(rows / 2) };
  const away = ({ x, y }: Point): number => Math.hypot(x - middle.x, y - middle.y);
  return squaresOf({ x: middle.x - FURTHEST, y: middle.y - FURTHEST, width: 2 * FURTHEST, height: 2 * FURTHEST })
    .filter(({ x, y }) => x >= 0 && y >= 0)
    .sort((a, b) => away(a) - away(b));
}

function keysOf(area: Area): string[] {
  return squaresOf(area).map(keyOf);
}

/** Gives each width the best of its places that is still free. */
function allot(
  standing: readonly Area[],
  widths: readonly number[],
  placesFor: (width: number) => Area[],
): (Area | null)[] {
  const taken = new Set(standing.flatMap(keysOf));
  // The best place is last, and one that was once taken is never tried again.
  const places = new Map([...new Set(widths)].map((width) => [width, placesFor(width).reverse()]));
  return widths.map((width) => {
    const left = places.get(width) ?? [];
    let place = left.pop();
    while (place && keysOf(place).some((key) => taken.has(key))) place = left.pop();
    for (const key of place ? keysOf(place) : []) taken.add(key);
    return place ?? null;
  });
}

/** The free places that are the shortest walk from a spot: all those within the first set of walls, and then the next. */
export function squaresNear(
  size: TokenSize,
  standing: readonly Area[],
  widths: readonly number[],
  { x, y }: Point,
  wallSets: readonly (readonly Wall[])[],
): (Area | null)[] {
  const start = { x: Math.min(Math.floor(x), size.columns - 1), y: Math.min(Math.floor(y), size.rows - 1) };
  const floors = wallSets.map((walls) => floorFrom(size, walls, [start]));
  return allot(standing, widths, (width) =>
    floors.flatMap((floor) => {
      const onFloor = new Set(floor.map(keyOf));
      const areas = floor.map((corner) => ({ ...corner, width, height: width }));
      return areas.filter((area) => keysOf(area).every((key) => onFloor.has(key)));
    }),
  );
}

/**
 * Finds each newcomer, of the given width, a free place that is clear of the party; null if there is none. Among walls
 * that is the nearest to which the party, or else anyone there, can walk. Failing that, it is the nearest to the middle.
 */
export function freeSquares(
  size: TokenSize,
  standing: readonly Area[],
  widths: readonly number[],
  party: readonly Area[] = [],
  walls: readonly Wall[] = [],
): (Area | null)[] {
  const starts = (party.length ? party : standing).map(({ x, y, width, height }) => ({
    x: Math.floor(x + width / 2),
    y: Math.floor(y + height / 2),
  }));
  const floor = walls.length ? floorFrom(size, walls, starts) : [];
  const onFloor = new Set(floor.map(keyOf));
  const corners = [...floor, ...aroundMiddle(size)];
  const placesFor = (width: number): Area[] =>
    corners
      .filter(({ x, y }) => x + width <= size.columns && y + width <= size.rows)
      .map(({ x, y }) => {
        const area = { x, y, width, height: width };
        const gap = party.reduce((least, member) => Math.min(least, gapBetween(area, member)), BERTH);
        return { area, gap, walkable: Number(keysOf(area).every((key) => onFloor.has(key))) };
      })
      .sort((a, b) => b.walkable - a.walkable || b.gap - a.gap)
      .map(({ area }) => area);
  return allot(standing, widths, placesFor);
}
