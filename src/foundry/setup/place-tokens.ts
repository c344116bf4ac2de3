import type { Point } from "../../rules/mechanics/distance.ts";
import { isOnLevel } from "../core/compat.ts";
import { onViewedLevel, viewedLevelId } from "../core/viewed-level.ts";
import { freeSquares, squaresNear } from "./free-squares.ts";

export interface Newcomer {
  readonly actor: Actor.Implementation;
  readonly name: string;
  /** Null leaves them to be rolled. */
  readonly hp: number | null;
  readonly id?: string | undefined;
}

/** Puts a token for each on a free square of the level in view, and says how many found room. `spot` is in grid spaces. */
export async function placeTokens(
  scene: Scene.Implementation,
  newcomers: readonly Newcomer[],
  hidden: boolean,
  spot?: Point,
): Promise<number> {
  const { sceneX, sceneY, sceneWidth, sceneHeight, size } = scene.dimensions;
  const standing = scene.tokens.contents
    .filter((token) => isOnLevel(token, viewedLevelId()))
    .map(({ _source: { x, y }, width, height, disposition }) => ({
      x: (x - sceneX) / size,
      y: (y - sceneY) / size,
      width,
      height,
      friendly: disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY,
    }));
  const walls = scene.walls.contents
    .filter((wall) => isOnLevel(wall, viewedLevelId()) && wall.move)
    .map(({ c: [x1, y1, x2, y2], door }) => ({
      x1: (x1 - sceneX) / size,
      y1: (y1 - sceneY) / size,
      x2: (x2 - sceneX) / size,
      y2: (y2 - sceneY) / size,
      move: true,
      sight: false,
      isDoor: Boolean(door),
    }));
  const squares = { columns: Math.floor(sceneWidth / size), rows: Math.floor(sceneHeight / size) };
  const widths = newcomers.map(({ actor }) => actor.prototypeToken.width);
  const party = standing.filter(({ friendly }) => friendly);
  // Any door may be opened, so none keeps a newcomer from the party.
  const solid = walls.filter(({ isDoor }) => !isDoor);
  const places = spot
    ? squaresNear(squares, standing, widths, { x: spot.x - sceneX / size, y: spot.y - sceneY / size }, [walls, solid])
    : freeSquares(squares, standing, widths, party, solid);
  const tokens = [];
  for (const [index, { actor, name, hp, id }] of newcomers.entries()) {
    const place = places[index];
    if (!place) continue;
    const token = await actor.getTokenDocument({ name, x: sceneX + place.x * size, y: sceneY + place.y * size });
    tokens.push({
      ...token.toObject(),
      ...onViewedLevel(),
      ...(id && { _id: id }),
      hidden,
      delta: hp === null ? {} : { system: { hp: { value: hp, max: hp } } },
    });
  }
  if (tokens.length) await scene.createEmbeddedDocuments("Token", tokens, { keepId: newcomers.some(({ id }) => id) });
  return tokens.length;
}
