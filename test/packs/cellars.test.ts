import { expect, test } from "vitest";
import { floorFrom } from "../../src/foundry/setup/floor.ts";
import { named } from "./shipped.ts";

const { actors, scenes, tables } = named("adventures", "First fight");
const { tokens, walls, width, height, grid, flags } = scenes[1];
const squareOf = ({ x, y }) => ({ x: x / grid.size, y: y / grid.size });
const STRONGROOM = { x: 29, y: 21 };

/** Where the fighter can walk, through the doors that open. */
function reach(opens) {
  const standing = walls
    .filter((wall) => !wall.door || !opens(wall))
    .map(({ c }) => c.map((pixels) => pixels / grid.size))
    .map(([x1, y1, x2, y2]) => ({ x1, y1, x2, y2, move: true, sight: true }));
  return floorFrom({ columns: width / grid.size, rows: height / grid.size }, standing, [squareOf(tokens[0])]);
}

test("the cellars' walls have no gap, and every token can be reached", () => {
  const floor = reach(() => true);
  expect(floor.filter(({ x, y }) => !x || !y)).toEqual([]);
  expect(floor).toEqual(expect.arrayContaining([...tokens.map(squareOf), STRONGROOM]));
  expect(new Set(tokens.map(({ x, y }) => `${x},${y}`)).size).toBe(tokens.length);
});

test("every monster is behind a door", () => {
  const open = reach(() => false).map(({ x, y }) => `${x},${y}`);
  const met = tokens.filter((token) => open.includes(Object.values(squareOf(token)).join()));
  expect(met.map(({ name }) => name)).toEqual(["Fighter", "Cleric", "Magic-user", "Thief"]);
});

test("the strongroom needs the locked door or the secret one, and its key needs neither", () => {
  const keeper = actors.find(({ items }) => items.some(({ name }) => name === "Iron key"));
  const unaided = reach(({ door, ds }) => door === 1 && !ds);
  expect(unaided).toContainEqual(squareOf(tokens.find(({ actorId }) => actorId === keeper._id)));
  expect(unaided).not.toContainEqual(STRONGROOM);
  expect(reach(({ door }) => door === 1)).toContainEqual(STRONGROOM);
  expect(reach(({ ds }) => !ds)).toContainEqual(STRONGROOM);
});

test("the scene's wandering table and its tokens' actors come with it", () => {
  expect(JSON.parse(flags["what-price-glory"].wandering).table).toBe(`RollTable.${tables[0]._id}`);
  expect(actors.map(({ _id }) => _id)).toEqual(expect.arrayContaining(tokens.map(({ actorId }) => actorId)));
});
