import { isOnLevel } from "../core/compat.ts";
import { onViewedLevel, viewedLevelId } from "../core/viewed-level.ts";
import { freeSquares } from "./free-squares.ts";

export interface Newcomer {
  readonly actor: Actor.Implementation;
  readonly name: string;
  /** Null leaves them to be rolled. */
  readonly hp: number | null;
}

/** Puts a token for each on a free square of the level in view, and says how many found room. */
export async function placeTokens(
  scene: Scene.Implementation,
  newcomers: readonly Newcomer[],
  hidden: boolean,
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
  // Any door may be opened, so none is a wall here.
  const walls = scene.walls.contents
    .filter((wall) => isOnLevel(wall, viewedLevelId()) && wall.move && !wall.door)
    .map(({ c: [x1, y1, x2, y2] }) => ({
      x1: (x1 - sceneX) / size,
      y1: (y1 - sceneY) / size,
      x2: (x2 - sceneX) / size,
      y2: (y2 - sceneY) / size,
      move: true,
      sight: false,
    }));
  const places = freeSquares(
    { columns: Math.floor(sceneWidth / size), rows: Math.floor(sceneHeight / size) },
    standing,
    newcomers.map(({ actor }) => actor.prototypeToken.width),
    standing.filter(({ friendly }) => friendly),
    walls,
  );
  const tokens = [];
  for (const [index, { actor, name, hp }] of newcomers.entries()) {
    const place = places[index];
    if (!place) continue;
    const token = await actor.getTokenDocument({ name, x: sceneX + place.x * size, y: sceneY + place.y * size });
    tokens.push({
      ...token.toObject(),
      ...onViewedLevel(),
      hidden,
      delta: hp === null ? {} : { system: { hp: { value: hp, max: hp } } },
    });
  }
  if (tokens.length) await scene.createEmbeddedDocuments("Token", tokens);
  return tokens.length;
}
