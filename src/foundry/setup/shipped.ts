import { shippedPack } from "../core/packs.ts";
import { isCharacter } from "../data/sheets.ts";
import { t } from "../core/i18n.ts";

export async function shippedDocuments(name: "adventures" | "rulebook"): Promise<unknown[]> {
  return (await shippedPack(name)?.getDocuments()) ?? [];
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

/** Any player may pick up a ready character. */
async function shareIfCharacter(actor: Actor.Implementation | undefined): Promise<void> {
  if (actor && isCharacter(actor))
    await actor.update({ ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER } });
}

type AdventureSource = ReturnType<Adventure.Implementation["toObject"]>;

/** Foundry's own import overwrites, and may make a combat before the scene that its tokens are on. */
async function importWhatIsAbsent(adventure: AdventureSource, scene: AdventureSource["scenes"][number]): Promise<void> {
  const cast = new Set(scene.tokens.map(({ actorId }) => actorId));
  const newcomers = absent(adventure.actors, game.actors).filter(({ _id }) => cast.has(_id));
  const combats = adventure.combats.filter((combat) => combat.scene === scene._id);
  await Actor.createDocuments(newcomers, { keepId: true });
  await JournalEntry.createDocuments(absent(adventure.journal, game.journal), { keepId: true });
  await RollTable.createDocuments(absent(adventure.tables, game.tables) as RollTable.CreateData[], { keepId: true });
  await Macro.createDocuments(absent(adventure.macros, game.macros), { keepId: true });
  await Scene.createDocuments([scene], { keepId: true });
  await Combat.createDocuments(absent(combats, game.combats), { keepId: true });
  for (const { _id } of newcomers) await shareIfCharacter(game.actors.get(_id ?? ""));
}

/** Each has a scene and a journal, in this order. */
const PARTS = ["fight", "cellars"] as const;

/** Brings a part of the Adventure into the world, unless it is there already, and makes its scene the active one. Gives its instructions. */
export async function startAdventure(part: (typeof PARTS)[number]): Promise<JournalEntry.Implementation | undefined> {
  const adventure = (await shippedDocuments("adventures")).find((entry) => entry instanceof Adventure)?.toObject();
  const source = adventure?.scenes[PARTS.indexOf(part)];
  if (!adventure || !source?._id) throw new Error(t("Welcome.packMissing"));
  if (!game.scenes.has(source._id)) await importWhatIsAbsent(adventure, source);
  const scene = game.scenes.get(source._id);
  await (scene?.active ? scene.view() : scene?.activate());
  return game.journal.get(adventure.journal[PARTS.indexOf(part)]?._id ?? "");
}
