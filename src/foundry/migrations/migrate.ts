import { t } from "../core/i18n.ts";
import { changeSettings, setting } from "../core/settings.ts";
import { OWN_WRITE } from "../data/sheets.ts";
import { type Migration, MIGRATIONS, type StoredData } from "./steps.ts";

const MESSAGES_AT_ONCE = 200;

type Kind = Exclude<keyof Migration, "format">;

interface Stored {
  toObject(): StoredData;
  update(changes: object, options: object): Promise<unknown>;
}

class Run {
  constructor(
    private readonly step: Migration,
    private readonly check: () => void,
  ) {}

  async each(kind: Kind, documents: Iterable<Stored>): Promise<void> {
    for (const document of documents) {
      const update = this.step[kind]?.(document.toObject());
      this.check();
      if (update) await document.update(update, { ...OWN_WRITE });
    }
  }

  async actors(actors: Iterable<Actor.Implementation>): Promise<void> {
    for (const actor of actors) {
      await this.each("Actor", [actor]);
      await this.each("Item", actor.items.contents);
      await this.each("ActiveEffect", actor.effects.contents);
    }
  }

  async scenes(scenes: Iterable<Scene.Implementation>): Promise<void> {
    for (const { tokens } of scenes)
      await this.actors(tokens.contents.flatMap(({ actorLink, actor }) => (actorLink ? [] : (actor ?? []))));
  }

  /** In batches, since a campaign's log holds thousands. */
  async messages(): Promise<void> {
    const due = (): { _id: string }[] =>
      game.messages.contents.flatMap((message) => {
        const update = this.step.ChatMessage?.(message.toObject());
        return update ? { ...update, _id: message.id } : [];
      });
    const updates = due();
    while (updates.length) {
      this.check();
      await ChatMessage.implementation.updateDocuments(updates.splice(0, MESSAGES_AT_ONCE), { ...OWN_WRITE } as object);
    }
    if (due().length) throw new Error(t("Notice.cardsNotMigrated"));
  }

  /** The system's own packs come with the release, and modules' are not ours to change. */
  async worldPacks(): Promise<void> {
    for (const pack of game.packs.filter(({ metadata }) => metadata.packageType === "world")) {
      if (!["Actor", "Item", "Scene"].includes(pack.documentName)) continue;
      const isToBeLocked = pack.locked || setting("unlockedPack") === pack.collection;
      this.check();
      if (pack.locked) {
        await changeSettings({ unlockedPack: pack.collection });
        await pack.configure({ locked: false });
      }
      try {
        const documents: unknown[] = await pack.getDocuments();
        await this.actors(documents.filter((document) => document instanceof Actor));
        await this.each(
          "Item",
          documents.filter((document) => document instanceof Item),
        );
        await this.scenes(documents.filter((document) => document instanceof Scene));
      } finally {
        if (isToBeLocked) {
          await pack.configure({ locked: true });
          await changeSettings({ unlockedPack: "" });
        }
      }
    }
  }
}

/** Applies one step to world actors and items, unlinked tokens on every scene, world compendia and chat cards. */
export async function runMigration(step: Migration, check: () => void): Promise<void> {
  const run = new Run(step, check);
  await run.messages();
  if (!(step.Actor ?? step.Item ?? step.ActiveEffect)) return;
  await run.actors(game.actors.contents);
  await run.each("Item", game.items.contents);
  await run.scenes(game.scenes.contents);
  await run.worldPacks();
}

/** The number is stored after each step, so an interrupted run starts again from the step that it was in. */
export async function migrateWorld(check: () => void): Promise<void> {
  for (const step of MIGRATIONS.filter(({ format }) => format > setting("formatVersion"))) {
    await runMigration(step, check);
    check();
    await changeSettings({ formatVersion: step.format });
  }
}
