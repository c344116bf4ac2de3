import { documentId } from "../core/document-id.ts";
import { rolledHitPoints } from "../edits/rolled-hit-points.ts";
import { sheetOf } from "../data/sheets.ts";
import { t } from "../core/i18n.ts";
import { tokenNames } from "./token-names.ts";

const FOLDER_ID = documentId("monsters with no map");

/** One of a kind is a creature in itself. Any other monster in the sidebar is only a pattern. */
export function isPattern(actor: Actor.Implementation): boolean {
  return sheetOf(actor).type === "monster" && !actor.prototypeToken.actorLink;
}

/** With no token to hold its hit points, each monster needs an actor of its own. */
async function copiesOf(pattern: Actor.Implementation, count: number): Promise<Actor.Implementation[]> {
  if (!game.folders.has(FOLDER_ID))
    await Folder.createDocuments([{ _id: FOLDER_ID, name: t("Enlist.folder"), type: "Actor" }], { keepId: true });
  const source = pattern.toObject();
  const { system } = sheetOf(pattern);
  const copies = tokenNames(pattern.name, count, new Set(game.actors.map(({ name }) => name))).map((name) => ({
    ...source,
    _id: foundry.utils.randomID(),
    name,
    folder: FOLDER_ID,
    system: { ...system, hp: rolledHitPoints(pattern) ?? system.hp },
    prototypeToken: { ...source.prototypeToken, name, actorLink: true },
  }));
  return Actor.createDocuments(copies, { keepId: true });
}

/** Puts actors into a combat without tokens. */
export async function enlist(
  combat: Combat.Implementation,
  counts: ReadonlyMap<Actor.Implementation, number>,
): Promise<void> {
  const actors: Actor.Implementation[] = [];
  for (const [actor, count] of counts) actors.push(...(isPattern(actor) ? await copiesOf(actor, count) : [actor]));
  const combatants = actors.map(({ id }) => ({ actorId: id }));
  if (combatants.length) await combat.createEmbeddedDocuments("Combatant", combatants);
}
