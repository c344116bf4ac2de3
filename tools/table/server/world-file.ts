import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import * as v from "valibot";
import { codeOf } from "../../shared/error-code.ts";
import { messageOf } from "../common/data.ts";
import { ROOT_TYPES, type World } from "../common/protocol.ts";
import { Queue } from "../common/queue.ts";
import { byId } from "../common/world.ts";
import { TableError } from "./errors.ts";
import { emptyWorld } from "./seed.ts";

const SAVE_DELAY_MS = 250;
const DOCUMENTS = v.array(v.looseObject({ _id: v.string() }));
const WORLD = v.pipe(
  v.record(v.picklist([...ROOT_TYPES, "Compendium"]), DOCUMENTS),
  v.check((world) => Object.keys(world).length > 0, "it holds no collection"),
);

/** The saved world, or nothing if none has been saved. */
export async function readWorld(file: string): Promise<World | undefined> {
  try {
    const blank = emptyWorld();
    const world: World = { ...blank, ...v.parse(WORLD, JSON.parse(await readFile(file, "utf8"))) };
    world.User.push(...blank.User.filter((user) => !byId(world.User, user["_id"])));
    return world;
  } catch (error) {
    if (codeOf(error) === "ENOENT") return undefined;
    throw new TableError(
      `Cannot read the world in ${file} (${messageOf(error)}). It was left as it is: mend it, move it away, or give another --data folder.`,
    );
  }
}

/** Saves a world soon after it changes, and never leaves half a file. */
export class WorldSaver {
  readonly #file: string;
  readonly #world: World;
  #timer: NodeJS.Timeout | undefined;
  readonly #saves = new Queue();

  constructor(file: string, world: World) {
    this.#file = file;
    this.#world = world;
  }

  saveSoon(): void {
    this.#timer ??= setTimeout(() => {
      this.save().catch((error: unknown) => {
        console.error(messageOf(error));
      });
    }, SAVE_DELAY_MS);
  }

  save(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    return this.#saves.add(() => this.#write());
  }

  async #write(): Promise<void> {
    const draft = `${this.#file}.${process.pid}.tmp`;
    try {
      await mkdir(dirname(this.#file), { recursive: true });
      await writeFile(draft, JSON.stringify(this.#world));
      await rename(draft, this.#file);
    } catch (error) {
      throw new TableError(`Cannot save the world to ${this.#file} (${messageOf(error)}).`);
    }
  }
}
