import { expect, test } from "vitest";
import { distance, overlaps, wallBetween } from "../../src/rules/mechanics/distance.ts";
import { OPEN_FIELD } from "../../src/engine/situation.ts";
import { named } from "./shipped.ts";

const {
  actors,
  journal,
  scenes: [scene, cellars],
  combats: [combat],
} = named("adventures", "First fight");
const { size } = scene.grid;
const walls = scene.walls.map(({ c }) => c.map((pixels) => pixels / size));
const field = { ...OPEN_FIELD, walls: walls.map(([x1, y1, x2, y2]) => ({ x1, y1, x2, y2, move: true, sight: true })) };

function footprint(name) {
  const { x, y, width, height } = scene.tokens.find((token) => token.name === name);
  return { at: { x: x / size + width / 2, y: y / size + height / 2, elevation: 0 }, profile: { width, height } };
}

test("each token has its actor, and is in the combat, which has not begun", () => {
  expect(actors.slice(0, 6).map(({ name }) => name)).toEqual([
    "Fighter",
    "Cleric",
    "Magic-user",
    "Thief",
    "Orc",
    "Ogre",
  ]);
  expect(new Set(scene.tokens.map(({ actorId }) => actorId))).toEqual(
    new Set(actors.slice(0, 6).map(({ _id }) => _id)),
  );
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
  expect(distance(field, footprint("Fighter"), footprint("Orc 1"))).toBe(5);
  expect(distance(field, footprint("Cleric"), footprint("Orc 2"))).toBe(5);
  expect(distance(field, footprint("Thief"), footprint("Orc 4"))).toBe(40);
  expect(wallBetween(field, footprint("Thief").at, footprint("Orc 4").at, "sight")).toBe(false);
  const bodies = scene.tokens.map(({ name }) => footprint(name));
  expect(bodies.filter((a) => bodies.some((b) => a !== b && overlaps(field, a, b)))).toEqual([]);
});

test("no token turns as it moves, and the characters have sight", () => {
  expect(scene.tokens.filter(({ lockRotation }) => !lockRotation)).toEqual([]);
  expect(scene.tokens.map(({ sight }) => sight.enabled)).toEqual(scene.tokens.map(({ actorLink }) => actorLink));
});

test("the scene names its instructions", () => {
  expect(scene.flags["what-price-glory"].opening).toBe(journal[0]._id);
});

// The fields that Foundry 13.351 saved in other systems' Adventures.
test.each([
  [
    "scene",
    [scene, cellars],
    `active background backgroundColor drawings environment flags fog folder foreground foregroundElevation grid height
    initial journal journalEntryPage lights name navName navOrder navigation notes ownership padding playlist
    playlistSound regions sort sounds templates thumb tiles tokenVision tokens walls weather width`,
  ],
  [
    "token",
    [...scene.tokens, ...cellars.tokens],
    `_movementHistory _regions actorId actorLink alpha bar1 bar2 delta detectionModes displayBars displayName
    disposition elevation flags height hidden light lockRotation locked movementAction name occludable ring rotation
    shape sight sort texture turnMarker width x y`,
  ],
  ["wall", [...scene.walls, ...cellars.walls], "animation c dir door ds flags light move sight sound threshold"],
])("each %s is a whole record", (_, records, fields) => {
  const whole = [...fields.split(/\s+/), "_id", "_stats"].sort();
  expect(new Set(records.map((record) => Object.keys(record).sort().join()))).toEqual(new Set([whole.join()]));
});
