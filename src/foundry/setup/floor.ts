import { OPEN_FIELD, type Wall } from "../../engine/situation.ts";
import { type Point, wallBetween } from "../../rules/mechanics/distance.ts";

export interface TokenSize {
  readonly columns: number;
  readonly rows: number;
}

/** No more squares are walked, so that a vast scene costs no more than a small one. */
const MOST_SQUARES = 6400;
const STEPS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
] as const;

export function keyOf({ x, y }: Point): string {
  return `${x},${y}`;
}

function isNear({ x1, y1, x2, y2 }: Wall, { x, y }: Point): boolean {
  return Math.min(x1, x2) < x + 2 && Math.max(x1, x2) > x - 1 && Math.min(y1, y2) < y + 2 && Math.max(y1, y2) > y - 1;
}

function centreOf({ x, y }: Point): Point {
  return { x: x + 0.5, y: y + 0.5 };
}

/** The squares that can be walked to from the given ones without crossing a wall, the nearest first. */
export function floorFrom({ columns, rows }: TokenSize, walls: readonly Wall[], starts: readonly Point[]): Point[] {
  const isOnScene = ({ x, y }: Point): boolean => x >= 0 && y >= 0 && x < columns && y < rows;
  const floor = new Map(starts.filter(isOnScene).map((square) => [keyOf(square), square]));
  // A map's iterator also visits what is added on the way.
  for (const square of floor.values()) {
    if (floor.size >= MOST_SQUARES) break;
    const field = { ...OPEN_FIELD, walls: walls.filter((wall) => isNear(wall, square)) };
    for (const [x, y] of STEPS) {
      const next = { x: square.x + x, y: square.y + y };
      if (isOnScene(next) && !wallBetween(field, centreOf(square), centreOf(next), "move"))
        floor.set(keyOf(next), next);
    }
  }
  return [...floor.values()];
}
