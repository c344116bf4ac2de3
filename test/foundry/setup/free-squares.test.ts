import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { type Area, freeSquares } from "../../../src/foundry/setup/free-squares.ts";

const overlap = (a: Area, b: Area) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

it("starts in the middle, and has no place for those who do not fit", () => {
  expect(freeSquares({ columns: 9, rows: 5 }, [], [1])).toEqual([{ x: 4, y: 2, width: 1, height: 1 }]);
  expect(freeSquares({ columns: 2, rows: 2 }, [], [3, 2, 1])).toEqual([
    null,
    { x: 0, y: 0, width: 2, height: 2 },
    null,
  ]);
});

it("keeps clear of the party, and as far from it as it can on a small scene", () => {
  const party = [{ x: 10, y: 0, width: 1, height: 1 }];
  const columnsOf = (columns: number) =>
    freeSquares({ columns, rows: 1 }, party, [1, 1], party).map((place) => place?.x);
  expect(columnsOf(21)).toEqual([3, 17]);
  expect(freeSquares({ columns: 5, rows: 1 }, [], [1], [{ ...party[0], x: 1 }])).toMatchObject([{ x: 4 }]);
});

describe("among walls", () => {
  const wall = ([x1, y1, x2, y2]: number[]) => ({ x1, y1, x2, y2, move: true, sight: true });
  const SCENE = { columns: 30, rows: 30 };
  // A corridor one square wide, far from the middle of the scene.
  const corridor = [wall([1, 2, 11, 2]), wall([1, 3, 11, 3]), wall([1, 2, 1, 3]), wall([11, 2, 11, 3])];
  const someone = [{ x: 1, y: 2, width: 1, height: 1 }];

  it("uses the floor to which the party can walk, and the rest of the scene only when that is full", () => {
    const places = freeSquares(SCENE, someone, Array(10).fill(1), someone, corridor);
    expect(places.map((place) => place?.x)).toEqual([8, 9, 10, 7, 6, 5, 4, 3, 2, 15]);
    expect(places.map((place) => place?.y)).toEqual([...Array(9).fill(2), 15]);
  });

  it("goes by other creatures when there is no party", () => {
    expect(freeSquares(SCENE, someone, [1], [], corridor)).toMatchObject([{ x: 2, y: 2 }]);
  });

  it("finds a large creature a room that it fits", () => {
    const room = [wall([11, 3, 11, 4]), wall([11, 4, 13, 4]), wall([13, 4, 13, 2]), wall([13, 2, 11, 2])];
    const walls = [...corridor.slice(0, -1), ...room];
    expect(freeSquares(SCENE, someone, [2], someone, walls)).toMatchObject([{ x: 11, y: 2 }]);
  });
});

it("fills every free square", () => {
  const places = freeSquares({ columns: 4, rows: 3 }, [{ x: 0.5, y: 0, width: 1, height: 1 }], Array(12).fill(1));
  expect(places.filter(Boolean)).toHaveLength(10);
});

it("puts nobody off the scene or on anyone else", () => {
  const [side, width] = [fc.integer({ min: 1, max: 12 }), fc.integer({ min: 1, max: 3 })];
  const along = fc.integer({ min: -4, max: 24 }).map((halves) => halves / 2);
  const tokens = fc.array(fc.record({ x: along, y: along, width, height: width }));
  fc.assert(
    fc.property(side, side, tokens, fc.array(width), (columns, rows, standing, widths) => {
      const placed = freeSquares({ columns, rows }, standing, widths).filter((place) => place !== null);
      for (const place of placed) {
        expect(
          Math.min(place.x, place.y, columns - place.x - place.width, rows - place.y - place.height),
        ).toBeGreaterThanOrEqual(0);
        expect([...standing, ...placed].filter((other) => other !== place && overlap(place, other))).toEqual([]);
      }
    }),
    { seed: 1 },
  );
});
