import * as v from "valibot";
import manifest from "../../system.json" with { type: "json" };
import type { Role } from "./actors.ts";
import { type Document, documentAt, idAt, inOrder } from "./document.ts";
import { floorPlan } from "./floor-plan.ts";
import type { Icons } from "./icons.ts";
import { journalAt } from "./journal.ts";
import { Slug, type Sources, Words } from "./sources.ts";
import { wholeScene, wholeToken, wholeWall } from "./whole-records.ts";

const PIXELS_PER_SQUARE = 100;
const Squares = v.pipe(v.number(), v.integer(), v.minValue(0));

const TokenSource = v.strictObject({
  actor: Slug,
  at: v.strictTuple([Squares, Squares]),
  name: v.optional(Words),
  hp: v.optional(Squares),
});

/** Places are in squares, from the top left. */
const AdventureSource = v.strictObject({
  name: Words,
  icon: Words,
  caption: Words,
  description: Words,
  journal: Words,
  scene: v.strictObject({ name: Words, width: Squares, height: Squares, colour: v.pipe(v.string(), v.hexColor()) }),
  walls: v.array(v.strictTuple([Squares, Squares, Squares, Squares])),
  /** By slug, how its actors differ from those in the compendia. */
  actors: v.optional(v.record(Slug, v.record(v.string(), v.unknown())), {}),
  tokens: v.record(Slug, TokenSource),
});
type Adventure = v.InferOutput<typeof AdventureSource>;
type Cast = ReadonlyMap<string, Role>;

function roleOf(cast: Cast, slug: string): Role {
  const role = cast.get(slug);
  if (!role) throw new Error(`there is no character or monster "${slug}"`);
  return role;
}

function tokenAt(address: string, slug: string, source: v.InferOutput<typeof TokenSource>, cast: Cast): Document {
  const { token } = roleOf(cast, source.actor);
  const { name = token.name, hp } = source;
  const [x, y] = source.at.map((squares) => squares * PIXELS_PER_SQUARE);
  const place = `${address}/tokens/${slug}`;
  const system = hp === undefined ? {} : { hp: { value: hp, max: hp } };
  const delta = { _id: idAt(place), ...(!token.actorLink && { name, system }) };
  const actorId = idAt(`${address}/actors/${source.actor}`);
  return documentAt(place, wholeToken({ ...token, name, x, y, actorId, delta }));
}

/** Token vision and fog are off, so that everyone sees the whole fight. It can be played if its picture is lost. */
function sceneAt(address: string, { scene, walls }: Adventure, tokens: readonly Document[], icons: Icons): Document {
  const src = icons.addDrawn(`${address}-map`, floorPlan(scene, walls, PIXELS_PER_SQUARE));
  const whole = wholeScene({
    background: { src },
    name: scene.name,
    navigation: true,
    width: scene.width * PIXELS_PER_SQUARE,
    height: scene.height * PIXELS_PER_SQUARE,
    padding: 0,
    backgroundColor: scene.colour,
    tokenVision: false,
    // The instructions that are shown when the fight is opened.
    flags: { [manifest.id]: { opening: idAt(`${address}/journal`) } },
    grid: {
      type: manifest.grid.type,
      size: PIXELS_PER_SQUARE,
      distance: manifest.grid.distance,
      units: manifest.grid.units,
    },
    tokens,
    walls: walls.map((ends) =>
      documentAt(
        `${address}/walls/${ends.join()}`,
        wholeWall({ c: ends.map((squares) => squares * PIXELS_PER_SQUARE) }),
      ),
    ),
  });
  return documentAt(`${address}/scene`, whole);
}

function combatAt(address: string, sceneId: string, tokens: readonly Document[]): Document {
  const combatants = tokens.map(({ _id: tokenId, actorId }) =>
    documentAt(`${address}/combatants/${tokenId}`, { sceneId, tokenId, actorId, initiative: null }),
  );
  return documentAt(`${address}/combat`, { scene: sceneId, active: true, round: 0, turn: null, combatants });
}

/** Each Adventure is one fight: its actors, a scene, a combat not yet begun, and the journal in the folder of its slug. */
export function readAdventures(sources: Sources, icons: Icons, cast: Cast): Document[] {
  return sources.each("adventures.yml", AdventureSource, (adventure, slug) => {
    const address = `adventures/${slug}`;
    const tokens = Object.entries(adventure.tokens).map(([key, token]) => tokenAt(address, key, token, cast));
    const actors = [...new Set(Object.values(adventure.tokens).map(({ actor }) => actor))];
    const absent = Object.keys(adventure.actors).find((actor) => !actors.includes(actor));
    if (absent) throw new Error(`actors: no token is a "${absent}"`);
    const scene = sceneAt(address, adventure, tokens, icons);
    return documentAt(address, {
      name: adventure.name,
      img: icons.add(address, adventure.icon),
      caption: `<p>${adventure.caption}</p>`,
      description: `<p>${adventure.description}</p>`,
      actors: inOrder(
        actors.map((actor) => roleOf(cast, actor).actorAt(`${address}/actors/${actor}`, adventure.actors[actor])),
      ),
      scenes: [scene],
      combats: [combatAt(address, scene._id, tokens)],
      journal: [journalAt(`${address}/journal`, adventure.journal, sources, slug)],
    });
  });
}
