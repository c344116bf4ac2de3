import { sheetOf } from "../data/sheets.ts";
import { t } from "../core/i18n.ts";
import { SYSTEM_ID } from "../core/system.ts";

/** A compendium of the system's, by its name in the manifest. */
export async function shippedDocuments(name: "adventures" | "rulebook"): Promise<unknown[]> {
  return (await game.packs.get(`${SYSTEM_ID}.${name}`)?.getDocuments()) ?? [];
}

export async function rulebook(): Promise<JournalEntry.Implementation> {
  const journals = (await shippedDocuments("rulebook")).filter((entry) => entry instanceof JournalEntry);
  const [first] = journals.toSorted((a, b) => a.sort - b.sort);
  if (!first) throw new Error(t("Welcome.packMissing"));
  return first;
}

function absent<Source extends { _id: string | null }>(
  sources: Source[],
  world: { has(id: string): boolean },
): Source[] {
  return sources.filter(({ _id }) => !world.has(_id ?? ""));
}

/** Foundry's own import overwrites, and may make a combat before the scene that its tokens are on. */
async function importWhatIsAbsent(adventure: Adventure.Implementation): Promise<void> {
  const { folders, actors, journal, scenes, combats } = adventure.toObject();
  await Folder.createDocuments(absent(folders, game.folders), { keepId: true });
  await Actor.createDocuments(absent(actors, game.actors), { keepId: true });
  await JournalEntry.createDocuments(absent(journal, game.journal), { keepId: true });
  await Scene.createDocuments(absent(scenes, game.scenes), { keepId: true });
  await Combat.createDocuments(absent(combats, game.combats), { keepId: true });
}

/** Any player may pick up a ready character. */
async function shareIfCharacter(actor: Actor.Implementation | undefined): Promise<void> {
  if (actor && sheetOf(actor).type === "character")
    await actor.update({ ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER } });
}

/** Brings the first fight into the world, unless it is there already, and makes its scene the active one. Gives its instructions. */
export async function startFirstFight(): Promise<JournalEntry.Implementation | undefined> {
  const adventure = (await shippedDocuments("adventures")).find((entry) => entry instanceof Adventure);
  const source = adventure?.toObject();
  const sceneId = source?.scenes[0]?._id;
  if (!adventure || !sceneId) throw new Error(t("Welcome.packMissing"));
  if (!game.scenes.has(sceneId)) {
    const newcomers = absent(source.actors, game.actors);
    await importWhatIsAbsent(adventure);
    for (const { _id } of newcomers) await shareIfCharacter(game.actors.get(_id ?? ""));
  }
  const scene = game.scenes.get(sceneId);
  await (scene?.active ? scene.view() : scene?.activate());
  return game.journal.get(source.journal[0]?._id ?? "");
}
