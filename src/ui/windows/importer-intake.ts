/** What the import window has been given of other systems' actors: files, or else JSON in place of stat blocks. */
import { unfenced } from "../../convert/model/fence.ts";
import { Lazy } from "../../foundry/core/lazy.ts";
import type { Arrivals } from "./importer-arrivals.ts";

const ARRIVALS = new Lazy(() => import("./importer-arrivals.ts"));

/** Null unless it opens as an export does, which no stat block can. */
export function jsonIn(text: string): string | null {
  const bare = unfenced(text).trim();
  return /^(?:\[\s*)?\{\s*["“]/.test(bare) ? bare : null;
}

export class Intake {
  /** Set by whichever window is open. */
  onChange: () => Promise<unknown> = () => Promise.resolve();
  files: Arrivals | null = null;
  #pasted: Arrivals | null = null;
  json: string | null = null;

  /** Files come before the text, which is out of sight while there are any. */
  get shown(): Arrivals | null {
    return this.files ?? this.#pasted;
  }

  async addFiles(files: readonly File[]): Promise<void> {
    const made = await this.#begin();
    await (this.files ??= made).addFiles(files);
  }

  async setJson(json: string | null): Promise<void> {
    if (json === this.json) return;
    [this.json, this.#pasted] = [json, null];
    if (json === null) return;
    const made = await this.#begin();
    if (json === this.json) await (this.#pasted = made).addText(json);
  }

  async #begin(): Promise<Arrivals> {
    const arrivals = new (await ARRIVALS.load()).Arrivals();
    arrivals.onChange = () => this.onChange();
    return arrivals;
  }
}
