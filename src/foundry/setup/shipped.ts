import { sheetOf } from "../data/sheets.ts";
import { t } from "../i18n.ts";
import { SYSTEM_ID } from "../system.ts";

const CONTENTS = ["folders", "actors", "items", "journal", "tables", "macros", "scenes", "combats"] as const;

export async function shippedDocuments(type: "Adventure" | "JournalEntry"): Promise<unknown[]> {
  const pack = game.packs.find(({ metadata }) => metadata.packageName === SYSTEM_ID && metadata.type === type);
  return (await pack?.getDocuments()) ?? [];
}

export async function rulebook(): Promise<JournalEntry.Implementation> {
  const journals = (await shippedDocuments("JournalEntry")).filter((entry) => entry instanceof JournalEntry);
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

/** Foundry's own import overwrites, so it serves only a world that holds none of the Adventure. */
async function importWhatIsAbsent(adventure: Adventure.Implementation): Promise<void> {
  const source = adventure.toObject();
  const { folders, actors, journal, scenes, combats } = source;
  const isUntouched = CONTENTS.every((field) => source[field].every(({ _id }) => !game[field].has(_id ?? "")));
  if (isUntouched) {
    await adventure.import({ dialog: false });
    return;
  }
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

/** Brings the first fight into the world, unless it is there already, and makes its scene the active one. */
export async function startFirstFight(): Promise<void> {
  const adventure = (await shippedDocuments("Adventure")).find((entry) => entry instanceof Adventure);
  const sceneId = adventure?.toObject().scenes[0]?._id;
  if (!adventure || !sceneId) throw new Error(t("Welcome.packMissing"));
  if (!game.scenes.has(sceneId)) {
    const newcomers = absent(adventure.toObject().actors, game.actors);
    await importWhatIsAbsent(adventure);
    for (const { _id } of newcomers) await shareIfCharacter(game.actors.get(_id ?? ""));
  }
  const scene = game.scenes.get(sceneId);
  await (scene?.active ? scene.view() : scene?.activate());
}
