import { SIZES } from "../../rules/model/item.ts";
import { readStatBlocks } from "../../statblock/read.ts";
import { type Format, FORMATS, type Nature, type Reading, type ReadProblem } from "../../statblock/types.ts";

interface Correction {
  /** Whose it is, so that it is not given to another creature when the text changes. */
  readonly key: string;
  format?: Format | undefined;
  name?: string;
  nature: Partial<Nature>;
}

/** Each creature's name, and how many of that name come before it. */
function keysOf(creatures: readonly Reading[]): string[] {
  const seen = new Map<string, number>();
  return creatures.map(({ name }) => {
    seen.set(name, (seen.get(name) ?? 0) + 1);
    return `${seen.get(name) ?? 0} ${name}`;
  });
}

/** Pasted text as it was read, with what the GM has corrected. */
export class Paste {
  text = "";
  problem: ReadProblem | null = null;
  creatures: readonly Reading[] = [];
  #corrections: Correction[] = [];

  read(text: string): void {
    const result = readStatBlocks(text);
    const earlier = new Map(this.#corrections.map((correction) => [correction.key, correction]));
    this.text = text;
    this.problem = result.ok || !text.trim() ? null : result.problem;
    this.#corrections = keysOf(result.ok ? result.creatures : []).map((key) => earlier.get(key) ?? { key, nature: {} });
    this.#apply();
  }

  correct(index: number, field: string, value: string | boolean): void {
    const correction = this.#corrections[index];
    if (!correction) return;
    const size = SIZES.find((name) => name === value);
    if (field === "format") correction.format = FORMATS.find((name) => name === value);
    else if (field === "name") correction.name = String(value).trim();
    else if (field === "size" && size)
      correction.nature = { ...correction.nature, size: { value: size, guessed: false } };
    else if (field === "humanoid" || field === "undead")
      correction.nature = { ...correction.nature, [field]: { value: value === true, guessed: false } };
    this.#apply();
  }

  #apply(): void {
    const result = readStatBlocks(this.text, { formats: this.#corrections.map(({ format }) => format) });
    this.creatures = (result.ok ? result.creatures : []).map((reading, index) => ({
      ...reading,
      name: this.#corrections[index]?.name ?? reading.name,
      nature: { ...reading.nature, ...this.#corrections[index]?.nature },
    }));
  }
}
