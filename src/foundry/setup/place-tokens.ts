import { freeSquares } from "./free-squares.ts";

export interface Newcomer {
  readonly actor: Actor.Implementation;
  readonly name: string;
  /** Null leaves them to be rolled. */
  readonly hp: number | null;
}

/** Puts a token for each on a free square, and says how many found room. */
export async function placeTokens(scene: Scene.Implementation, newcomers: readonly Newcomer[]): Promise<number> {
  const { sceneX, sceneY, sceneWidth, sceneHeight, size } = scene.dimensions;
  const places = freeSquares(
    { columns: Math.floor(sceneWidth / size), rows: Math.floor(sceneHeight / size) },
    scene.tokens.contents.map(({ _source: { x, y }, width, height }) => ({
      x: (x - sceneX) / size,
      y: (y - sceneY) / size,
      width,
      height,
    })),
    newcomers.map(({ actor }) => actor.prototypeToken.width),
  );
  const tokens = [];
  for (const [index, { actor, name, hp }] of newcomers.entries()) {
    const place = places[index];
    if (!place) continue;
    const token = await actor.getTokenDocument({ name, x: sceneX + place.x * size, y: sceneY + place.y * size });
    tokens.push({ ...token.toObject(), delta: hp === null ? {} : { system: { hp: { value: hp, max: hp } } } });
  }
  if (tokens.length) await scene.createEmbeddedDocuments("Token", tokens);
  return tokens.length;
}
