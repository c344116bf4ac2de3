/** A dungeon is floors cut out of rock. Its walls follow from them, so a map cannot leak. */
import * as v from "valibot";
import { Words } from "./sources.ts";

export const Squares = v.pipe(v.number(), v.integer(), v.minValue(0));
export const Square = v.strictTuple([Squares, Squares]);
/** Two ends, or else left, top, width and height. */
export const Four = v.strictTuple([Squares, Squares, Squares, Squares]);
export type Line = Readonly<v.InferOutput<typeof Four>>;

const DOORS = ["shut", "locked", "secret"] as const;

export const PlanSource = v.object({
  /** In the order of their numbers in the key. */
  rooms: v.array(Four),
  passages: v.array(Four),
  pools: v.array(Four),
  doors: v.array(v.strictObject({ at: Four, is: v.picklist(DOORS) })),
  /** By glyph, the squares that it is drawn on. */
  furniture: v.record(Words, v.array(Square)),
});
export type Plan = v.InferOutput<typeof PlanSource>;

export function floorOf({ rooms, passages }: Pick<Plan, "rooms" | "passages">): (readonly [number, number])[] {
  return [...rooms, ...passages].flatMap(([left, top, width, height]) =>
    Array.from({ length: width * height }, (_, n) => [left + (n % width), top + Math.floor(n / width)] as const),
  );
}

/** Edges that continue one another become one wall. */
function joined(edges: readonly Line[]): Line[] {
  const walls: Line[] = [];
  for (const [x1, y1, x2, y2] of edges.toSorted((a, b) => a[0] - b[0] || a[1] - b[1])) {
    const index = walls.findIndex(([left, top, x, y]) => x === x1 && y === y1 && (left === x2 || top === y2));
    const [left, top] = walls[index] ?? [x1, y1];
    walls[index < 0 ? walls.length : index] = [left, top, x2, y2];
  }
  return walls;
}

/** Wherever floor meets rock. */
export function wallsOf(plan: Plan): Line[] {
  const floor = floorOf(plan);
  const cut = new Set(floor.map(String));
  const edge = (beyond: readonly number[], line: Line): Line[] => (cut.has(String(beyond)) ? [] : [line]);
  return joined(
    floor.flatMap(([x, y]) => [
      ...edge([x, y - 1], [x, y, x + 1, y]),
      ...edge([x, y + 1], [x, y + 1, x + 1, y + 1]),
      ...edge([x - 1, y], [x, y, x, y + 1]),
      ...edge([x + 1, y], [x + 1, y, x + 1, y + 1]),
    ]),
  );
}
