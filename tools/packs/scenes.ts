/** Places are in squares, from the top left. */
import * as v from "valibot";
import manifest from "../../system.json" with { type: "json" };
import type { Role } from "./actors.ts";
import { type Document, documentAt, idAt } from "./document.ts";
import { type Line, type Plan, Square, Squares, wallsOf } from "./dungeon-plan.ts";
import { PIXELS_PER_SQUARE } from "./floor-plan.ts";
import type { Fields } from "./sheet-data.ts";
import { Slug, Words } from "./sources.ts";
import { wholeScene, wholeToken, wholeWall } from "./whole-records.ts";

export const SceneSource = v.strictObject({
  name: Words,
  width: Squares,
  height: Squares,
  colour: v.pipe(v.string(), v.hexColor()),
});

export const TokenSource = v.strictObject({
  actor: Slug,
  at: Square,
  name: v.optional(Words),
  hp: v.optional(Squares),
});

const DOOR_FIELDS = { shut: { door: 1 }, locked: { door: 1, ds: 2 }, secret: { door: 2 } };

function inPixels(squares: readonly number[]): number[] {
  return squares.map((each) => each * PIXELS_PER_SQUARE);
}

export function tokenAt(
  address: string,
  source: v.InferOutput<typeof TokenSource>,
  { token }: Role,
  actorId: string,
): Document {
  const { name = token.name, hp } = source;
  const [x, y] = inPixels(source.at);
  const system = hp === undefined ? {} : { hp: { value: hp, max: hp } };
  const delta = { _id: idAt(address), ...(!token.actorLink && { name, system }) };
  return documentAt(address, wholeToken({ ...token, name, x, y, actorId, delta }));
}

export function wallAt(scene: string, ends: Line, fields: Fields = {}): Document {
  return documentAt(`${scene}/walls/${ends.join()}`, wholeWall({ c: inPixels(ends), ...fields }));
}

export function dungeonWalls(scene: string, plan: Plan): Document[] {
  return [
    ...wallsOf(plan).map((ends) => wallAt(scene, ends)),
    ...plan.doors.map(({ at, is }) => wallAt(scene, at, DOOR_FIELDS[is])),
  ];
}

/** It can be played if its picture is lost. */
export function sceneAt(address: string, scene: v.InferOutput<typeof SceneSource>, src: string, own: Fields): Document {
  const { type, distance, units } = manifest.grid;
  const [width, height] = inPixels([scene.width, scene.height]);
  const whole = wholeScene({
    background: { src },
    name: scene.name,
    navigation: true,
    width,
    height,
    padding: 0,
    backgroundColor: scene.colour,
    grid: { type, size: PIXELS_PER_SQUARE, distance, units },
    ...own,
  });
  return documentAt(`${address}/scene`, whole);
}
