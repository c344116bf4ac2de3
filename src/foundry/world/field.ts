import { type Field, OPEN_FIELD, type Wall } from "../../engine/situation.ts";
import type { Place } from "../../engine/values.ts";
import type { Point } from "../../rules/mechanics/distance.ts";
import { isOnLevel } from "../core/compat.ts";
import { scaleOf } from "./scale.ts";

type Token = TokenDocument.Implementation;

/** By Foundry's numbers for its grid types, diagonal rules and door states. */
const GRIDS = ["gridless", "square", "hexRows", "hexRows", "hexColumns", "hexColumns"] as const;
const DIAGONALS = ["one", "exact", "alternating", "two", "alternating", "alternating", "two"] as const;
const OPEN_DOOR = 1;

function feetPerUnit(scene: Scene.Implementation | null): number {
  return scene ? scaleOf(scene.grid).feetPerUnit : 1;
}

function wallsOf(scene: Scene.Implementation, level: string | null): Wall[] {
  const { size } = scene.grid;
  return scene.walls.contents
    .filter((wall) => isOnLevel(wall, level))
    .filter(({ door, ds }) => !door || Number(ds) !== OPEN_DOOR)
    .map(({ c: [x1, y1, x2, y2], move, sight }) => ({
      x1: x1 / size,
      y1: y1 / size,
      x2: x2 / size,
      y2: y2 / size,
      move: Boolean(move),
      sight: Boolean(sight),
    }));
}

/** The picture, without the margin round it. */
function boundsOf({ dimensions, grid: { size } }: Scene.Implementation): NonNullable<Field["bounds"]> {
  const { sceneX, sceneY, sceneWidth, sceneHeight } = dimensions;
  return {
    left: sceneX / size,
    top: sceneY / size,
    right: (sceneX + sceneWidth) / size,
    bottom: (sceneY + sceneHeight) / size,
  };
}

export function fieldOfScene(scene: Scene.Implementation | null, level: string | null = null): Field {
  if (!scene) return OPEN_FIELD;
  const { grid } = scene;
  const kind = GRIDS[grid.type] ?? "gridless";
  return {
    grid: kind,
    feetPerSpace: grid.distance * feetPerUnit(scene) || OPEN_FIELD.feetPerSpace,
    diagonals: (kind === "square" && "diagonals" in grid ? DIAGONALS[Number(grid.diagonals)] : null) ?? "one",
    walls: wallsOf(scene, level),
    bounds: boundsOf(scene),
  };
}

export interface Position extends Point {
  readonly elevation: number;
}

/** A token's stored position, which an animation does not disturb. */
export function positionOf({ _source: { x, y, elevation } }: Token): Position {
  return { x, y, elevation };
}

export function placeOf(token: Token, position = positionOf(token)): Place {
  const centre = token.getCenterPoint(position);
  const size = token.parent?.grid.size ?? 1;
  return { x: centre.x / size, y: centre.y / size, elevation: position.elevation * feetPerUnit(token.parent) };
}

/** The top left, in pixels, that puts the token at a place. */
export function positionAt(token: Token, place: Place): Position {
  const now = placeOf(token);
  const { x, y } = positionOf(token);
  const size = token.parent?.grid.size ?? 1;
  return {
    x: Math.round(x + (place.x - now.x) * size),
    y: Math.round(y + (place.y - now.y) * size),
    elevation: place.elevation / feetPerUnit(token.parent),
  };
}
