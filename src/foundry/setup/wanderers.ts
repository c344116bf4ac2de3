/** Brings wandering monsters onto the map, and into a fight. */
import type { Band } from "../../rules/model/expedition.ts";
import type { Point } from "../../rules/mechanics/distance.ts";
import { documentId } from "../core/document-id.ts";
import { t } from "../core/i18n.ts";
import { documentAt, isCreature } from "../world/meeting-tables.ts";
import type { Participant } from "../world/participants.ts";
import { enlist } from "./enlist.ts";
import { type Newcomer, placeTokens } from "./place-tokens.ts";
import { tokenNames } from "./token-names.ts";

const FOLDER_ID = documentId("wandering monsters");

/** A token needs an actor in the sidebar. One from a compendium is brought in once, and serves every later meeting. */
async function patternOf({ actor: uuid, name }: Band): Promise<Actor.Implementation> {
  const _id = documentId(uuid);
  const found = game.actors.get(_id) ?? (await documentAt(uuid));
  if (!isCreature(found)) throw new Error(t("Meeting.gone", { name }));
  if (!found.pack) return found;
  if (!game.folders.has(FOLDER_ID))
    await Folder.createDocuments([{ _id: FOLDER_ID, name: t("Meeting.folder"), type: "Actor" }], { keepId: true });
  // A compendium keeps the owners that an actor was exported with, and Foundry's own import drops them.
  const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE };
  const source = { ...found.toObject(), _id, folder: FOLDER_ID, ownership };
  const [copy] = await Actor.createDocuments([source], { keepId: true });
  if (!copy) throw new Error(t("Meeting.gone", { name }));
  return copy;
}

export async function patternsOf(bands: readonly Band[]): Promise<[Actor.Implementation, number][]> {
  const patterns: [Actor.Implementation, number][] = [];
  for (const band of bands) patterns.push([await patternOf(band), band.count]);
  return patterns;
}

/** Hidden, and as near to the spot as there is room. Says how many found it. */
export async function placeWanderers(
  scene: Scene.Implementation,
  bands: readonly Band[],
  ids: readonly (readonly string[])[],
  spot: Point,
): Promise<number> {
  const inUse = new Set(scene.tokens.map(({ name }) => name));
  const newcomers = (await patternsOf(bands)).flatMap(([actor, count], band) =>
    tokenNames(actor.name, count, inUse).map((name, place): Newcomer => ({
      actor,
      name,
      hp: null,
      id: ids[band]?.[place],
    })),
  );
  return placeTokens(scene, newcomers, true, spot);
}

/** A new combat is the one that the tracker shows. */
export async function newCombat(_id: string, scene: Scene.Implementation | null): Promise<Combat.Implementation> {
  const combat = await Combat.create({ _id, scene: scene?.id ?? null }, { keepId: true });
  if (!combat) throw new Error(t("Meeting.noCombat"));
  await combat.activate();
  return combat;
}

/** Those who are in it already are left as they are. */
export async function joinCombat(combat: Combat.Implementation, joining: readonly Participant[]): Promise<void> {
  const isIn = ({ actor, token }: Participant): boolean =>
    combat.combatants.some((row) => (token ? row.token === token : row.actor === actor));
  const fresh = joining.filter((participant) => !isIn(participant));
  const rows = fresh.flatMap(({ token }) =>
    token ? { tokenId: token.id, sceneId: token.parent?.id, actorId: token.actorId } : [],
  );
  if (rows.length) await combat.createEmbeddedDocuments("Combatant", rows);
  await enlist(combat, new Map(fresh.flatMap(({ actor, token }) => (token ? [] : [[actor, 1]]))));
}

export async function reveal(tokens: readonly TokenDocument.Implementation[]): Promise<void> {
  const shown = tokens.flatMap(({ id, hidden }) => (hidden ? { _id: id, hidden: false } : []));
  if (shown.length) await tokens[0]?.parent?.updateEmbeddedDocuments("Token", shown);
}

export async function beginCombat(combat: Combat.Implementation): Promise<void> {
  await combat.startCombat();
}
