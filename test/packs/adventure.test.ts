import { expect, test } from "vitest";
import { distance, overlaps, wallBetween } from "../../src/rules/base/distance.ts";
import { OPEN_FIELD } from "../../src/rules/model/situation.ts";
import { named } from "./shipped.ts";

const {
  actors,
  scenes: [scene],
  combats: [combat],
} = named("adventures", "First fight");
const { size } = scene.grid;
const walls = scene.walls.map(({ c }) => c.map((pixels) => pixels / size));
const field = { ...OPEN_FIELD, walls: walls.map(([x1, y1, x2, y2]) => ({ x1, y1, x2, y2, move: true, sight: true })) };

function body(name) {
  const { x, y, width, height } = scene.tokens.find((token) => token.name === name);
  return { at: { x: x / size + width / 2, y: y / size + height / 2, elevation: 0 }, width, height };
}

test("each token has its actor, and is in the combat, which has not begun", () => {
  expect(actors.map(({ name }) => name)).toEqual(["Fighter", "Cleric", "Magic-user", "Thief", "Orc", "Ogre"]);
  expect(new Set(scene.tokens.map(({ actorId }) => actorId))).toEqual(new Set(actors.map(({ _id }) => _id)));
  const combatants = scene.tokens.map(({ _id, actorId }) => ({ tokenId: _id, actorId, sceneId: scene._id }));
  expect(combat).toMatchObject({ scene: scene._id, round: 0, combatants });
});

test("the characters are linked, and each monster has its own name and hit points", () => {
  const unlinked = scene.tokens.filter(({ actorLink }) => !actorLink);
  expect(Object.fromEntries(unlinked.map(({ name, delta }) => [name, delta.system.hp.max]))).toEqual({
    "Orc 1": 7,
    "Orc 2": 6,
    "Orc 3": 5,
    "Orc 4": 4,
    Ogre: 26,
  });
});

test("two characters can strike at once, the thief has a clear shot, and nobody shares a square", () => {
  expect(distance(field, body("Fighter"), body("Orc 1"))).toBe(5);
  expect(distance(field, body("Cleric"), body("Orc 2"))).toBe(5);
  expect(distance(field, body("Thief"), body("Orc 4"))).toBe(40);
  expect(wallBetween(field, body("Thief").at, body("Orc 4").at, "sight")).toBe(false);
  const bodies = scene.tokens.map(({ name }) => body(name));
  expect(bodies.filter((a) => bodies.some((b) => a !== b && overlaps(field, a, b)))).toEqual([]);
});
