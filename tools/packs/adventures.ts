import * as v from "valibot";
import { SYSTEM_ID } from "../../src/foundry/core/system.ts";
import type { Role } from "./actors.ts";
import { type Document, documentAt, idAt, inOrder } from "./document.ts";
import { Four, PlanSource } from "./dungeon-plan.ts";
import { dungeonPicture, ruinPicture } from "./floor-plan.ts";
import type { Icons } from "./icons.ts";
import type { Catalogue } from "./items.ts";
import { journalAt } from "./journal.ts";
import { macroAt, MacroSource } from "./macros.ts";
import { dungeonWalls, sceneAt, SceneSource, tokenAt, TokenSource, wallAt } from "./scenes.ts";
import { Slug, type Sources, Words } from "./sources.ts";
import { tableAt, TableSource } from "./tables.ts";

const PART = { journal: Words, scene: SceneSource, tokens: v.record(Slug, TokenSource) };

const DungeonSource = v.strictObject({
  ...PART,
  ...PlanSource.entries,
  slug: Slug,
  wandering: TableSource,
  macros: v.record(Slug, MacroSource),
});

const AdventureSource = v.strictObject({
  name: Words,
  icon: Words,
  caption: Words,
  description: Words,
  /** By slug, how its actors differ from those in the compendia. */
  actors: v.optional(v.record(Slug, v.record(v.string(), v.unknown())), {}),
  dungeon: DungeonSource,
  walls: v.array(Four),
  ...PART,
});
type Adventure = v.InferOutput<typeof AdventureSource>;
type Cast = ReadonlyMap<string, Role>;

function roleOf(cast: Cast, slug: string): Role {
  const role = cast.get(slug);
  if (!role) throw new Error(`there is no character or monster "${slug}"`);
  return role;
}

function tokensOf(adventure: string, part: string, tokens: Adventure["tokens"], cast: Cast): Document[] {
  return Object.entries(tokens).map(([slug, token]) =>
    tokenAt(`${part}/tokens/${slug}`, token, roleOf(cast, token.actor), idAt(`${adventure}/actors/${token.actor}`)),
  );
}

function actorsOf(address: string, { tokens, dungeon, actors }: Adventure, cast: Cast): Document[] {
  const slugs = [...new Set([tokens, dungeon.tokens].flatMap((all) => Object.values(all).map(({ actor }) => actor)))];
  const absent = Object.keys(actors).find((slug) => !slugs.includes(slug));
  if (absent) throw new Error(`actors: no token is a "${absent}"`);
  return inOrder(slugs.map((slug) => roleOf(cast, slug).actorAt(`${address}/actors/${slug}`, actors[slug])));
}

/** Token vision is off, so that everyone sees the whole fight. */
function fightScene(address: string, { scene, walls }: Adventure, tokens: readonly Document[], icons: Icons): Document {
  return sceneAt(address, scene, icons.addDrawn(`${address}-map`, ruinPicture(scene, walls)), {
    tokenVision: false,
    // The instructions that are shown when the fight is opened.
    flags: { [SYSTEM_ID]: { opening: idAt(`${address}/journal`) } },
    tokens,
    walls: walls.map((ends) => wallAt(address, ends)),
  });
}

function combatAt(address: string, sceneId: string, tokens: readonly Document[]): Document {
  const combatants = tokens.map(({ _id: tokenId, actorId }) =>
    documentAt(`${address}/combatants/${tokenId}`, { sceneId, tokenId, actorId, initiative: null }),
  );
  return documentAt(`${address}/combat`, { scene: sceneId, active: true, round: 0, turn: null, combatants });
}

/** It is dark, and each player sees only what their token does. */
function dungeonScene(address: string, dungeon: Adventure["dungeon"], tokens: Document[], icons: Icons): Document {
  const { scene, slug } = dungeon;
  return sceneAt(address, scene, icons.addDrawn(`adventures/${slug}-map`, dungeonPicture(scene, dungeon, icons)), {
    navOrder: 1,
    flags: { [SYSTEM_ID]: { wandering: JSON.stringify({ table: `RollTable.${idAt(`${address}/wandering`)}` }) } },
    tokenVision: true,
    fog: { exploration: true },
    environment: { darknessLevel: 1, globalLight: { enabled: false } },
    tokens,
    walls: dungeonWalls(address, dungeon),
  });
}

/** Its pages link to a shipped item as `item:pit`, and to a macro of its own as `macro:hoard`. */
function linksOf(address: string, { macros }: Adventure["dungeon"], catalogue: Catalogue): Map<string, string> {
  const links = new Map<string, string>();
  for (const [slug, { pack, document }] of catalogue)
    links.set(`item:${slug}`, `Compendium.${SYSTEM_ID}.${pack}.Item.${document._id}`);
  for (const slug of Object.keys(macros)) links.set(`macro:${slug}`, `Macro.${idAt(`${address}/macros/${slug}`)}`);
  return links;
}

/** An Adventure is a fight, with a combat not yet begun, and then a dungeon. Each has a scene, and a journal in the folder of its slug. */
export function readAdventures(sources: Sources, icons: Icons, cast: Cast, catalogue: Catalogue): Document[] {
  return sources.each("adventures.yml", AdventureSource, (adventure, slug) => {
    const { dungeon } = adventure;
    const address = `adventures/${slug}`;
    const below = `${address}/${dungeon.slug}`;
    const fighters = tokensOf(address, address, adventure.tokens, cast);
    const fight = fightScene(address, adventure, fighters, icons);
    return documentAt(address, {
      name: adventure.name,
      img: icons.add(address, adventure.icon),
      caption: `<p>${adventure.caption}</p>`,
      description: `<p>${adventure.description}</p>`,
      actors: actorsOf(address, adventure, cast),
      scenes: [fight, dungeonScene(below, dungeon, tokensOf(address, below, dungeon.tokens, cast), icons)],
      combats: [combatAt(address, fight._id, fighters)],
      journal: [
        journalAt(`${address}/journal`, adventure.journal, sources, slug),
        journalAt(`${below}/journal`, dungeon.journal, sources, dungeon.slug, linksOf(below, dungeon, catalogue)),
      ],
      tables: [tableAt(`${below}/wandering`, dungeon.wandering, icons, cast)],
      macros: Object.entries(dungeon.macros).map(([key, macro]) => macroAt(`${below}/macros/${key}`, macro, icons)),
    });
  });
}
