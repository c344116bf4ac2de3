import { numberOf } from "../../statblock/text/words.ts";
import type { NumberField } from "../../text/number-limits.ts";
import { isFields } from "../../written/shape.ts";
import { plainText } from "./plain-text.ts";

/** Nearly all are plain digits, and a thousand actors have a great many. */
export function numberIn(text: string, field: NumberField = {}): number | null {
  return /^\d{1,9}$/.test(text) ? Number(text) : text ? numberOf(text, field) : null;
}

const STEPS = new Map<string, readonly string[]>();

/** The same few paths are followed for every actor. */
export function stepsOf(path: string): readonly string[] {
  if (!path.includes(".")) return [path];
  const steps = STEPS.get(path) ?? path.split(".");
  STEPS.set(path, steps);
  return steps;
}

/** Part of another system's document, in which any field may be absent or of any type. Paths have dots. */
export class Stored {
  constructor(readonly value: unknown) {}

  get keys(): string[] {
    return isFields(this.value) ? Object.keys(this.value) : [];
  }

  /** A document's own fields, which very old exports call `data`. */
  get system(): Stored {
    return this.at(this.at("system").keys.length ? "system" : "data");
  }

  /** On one line, with no control character. */
  get name(): string {
    return this.text("name")
      .replace(/[\s\p{Cc}]+/gu, " ")
      .trim();
  }

  get type(): string {
    return this.text("type").normalize("NFKC").toLowerCase().replace(/\.$/, "");
  }

  at(path: string): Stored {
    let { value } = this;
    for (const key of stepsOf(path)) value = isFields(value) && Object.hasOwn(value, key) ? value[key] : undefined;
    return new Stored(value);
  }

  has(path: string): boolean {
    return this.at(path).value !== undefined;
  }

  isOn(path: string): boolean {
    return this.at(path).value === true;
  }

  list(path: string): Stored[] {
    const { value } = this.at(path);
    return Array.isArray(value) ? value.map((entry) => new Stored(entry)) : [];
  }

  /** Systems move a figure in and out of `{ value }` between versions, so either is read. */
  text(path = ""): string {
    const { value } = path ? this.at(path) : this;
    const plain = isFields(value) ? value["value"] : value;
    return typeof plain === "string" || typeof plain === "number" ? String(plain).trim() : "";
  }

  prose(path: string): string {
    return plainText(this.text(path));
  }

  number(path: string): number | null {
    return numberIn(this.text(path));
  }
}
