import { expect, test } from "vitest";
import { squaresNear } from "../../../src/foundry/setup/free-squares.ts";

const SIZE = { columns: 6, rows: 2 };
const door = { x1: 2, y1: 0, x2: 2, y2: 2, move: true, sight: false };
const columnsOf = (places) => places.map((place) => place?.x ?? null);

test("they fill the room that was pointed at before any goes through its door", () => {
  const standing = [{ x: 0, y: 0, width: 1, height: 1 }];
  const places = squaresNear(SIZE, standing, [1, 1, 1, 1], { x: 1.7, y: 0.2 }, [[door], []]);
  expect([places[0], columnsOf(places)]).toEqual([{ x: 1, y: 0, width: 1, height: 1 }, [1, 1, 0, 2]]);
});

test("none is put beyond a wall, or half across one", () => {
  expect(columnsOf(squaresNear(SIZE, [], [2, 1], { x: 1.5, y: 0.5 }, [[door], [door]]))).toEqual([0, null]);
});
