/** An ability while it is being edited. What is typed in a field stays here, even while the field is not offered. */
import { type Ability, type Effect, MOST_EFFECTS } from "../../rules/model/ability.ts";
import { ABILITY_FIELDS } from "./ability-fields.ts";
import type { Around, Field, Setting, Value, Values } from "./editor-field.ts";
import { effectFields, LATER_FIELDS } from "./effect-fields.ts";

/** The ability itself, or one of its effects. */
export interface Part {
  /** It stays the same as effects are moved. The ability's own is 0. */
  readonly key: number;
  readonly type: Effect["type"] | null;
  readonly values: Partial<Record<string, Value>>;
  /** Fields that came filled in where they would not be offered. They are shown, so that nothing is lost unseen. */
  readonly strays: Set<string>;
  /** Of a condition, those that follow it. */
  readonly effects: Part[];
}

/** A part as it stands, with the fields that it offers. */
export interface Laid {
  readonly part: Part;
  /** What leads to it in the ability: blank, or such as `effects.0.`. */
  readonly at: string;
  readonly fields: readonly Field[];
  readonly around: Around;
  readonly effects: readonly Laid[];
}

export function isBlank(value: Value | undefined): boolean {
  return typeof value === "string" ? !value.trim() : typeof value === "object" ? !value.length : !value && value !== 0;
}

export function valueOf({ values }: Part, { path, initial }: Field): Value {
  return values[path] ?? initial ?? "";
}

function fieldsOf({ type, effects }: Pick<Part, "type" | "effects">): readonly Field[] {
  return type ? [...effectFields(type), ...(effects.length ? LATER_FIELDS : [])] : ABILITY_FIELDS;
}

/** What says no more than a blank does. */
const USUAL: Values = { affects: "anyone", onSave: "none" };

function storedIn(source: object, { path, kind }: Field, { typedAc }: Setting): Value | undefined {
  const stored = path.split(".").reduce<unknown>((inner, key) => (inner as Values | undefined)?.[key], source);
  if (stored === undefined || stored === USUAL[path]) return undefined;
  if (kind === "group") return true;
  return kind === "ac" ? typedAc(Number(stored)) : (stored as Value);
}

export class AbilityDraft {
  readonly #parts: Part[] = [];
  readonly #root: Part;

  constructor(
    ability: Ability,
    readonly setting: Setting,
  ) {
    this.#root = this.#open(ability, null, ability.effects);
    this.#lay(this.#root, "", {}, true);
  }

  #open(source: object, type: Part["type"], inner: readonly Effect[]): Part {
    const part: Part = { key: this.#parts.length, type, values: {}, strays: new Set(), effects: [] };
    this.#parts.push(part);
    for (const effect of inner)
      part.effects.push(this.#open(effect, effect.type, "later" in effect ? effect.later.effects : []));
    for (const field of fieldsOf(part)) part.values[field.path] = storedIn(source, field, this.setting);
    return part;
  }

  #lay(part: Part, at: string, parent: Values, isOpening = false): Laid {
    const held: Part["values"] = {};
    const around = { ...this.setting, held, parent };
    const fields = fieldsOf(part).filter((field) => {
      const { path, needs, suits } = field;
      const value = valueOf(part, field);
      if (needs && !(needs in held)) return false;
      const isSuited = suits?.(around) ?? true;
      if (isOpening && !isSuited && !isBlank(value)) part.strays.add(path);
      if (!isSuited && !part.strays.has(path)) return false;
      if (!isBlank(value)) held[path] = value;
      return true;
    });
    const within = `${at}${part.type ? "later." : ""}effects.`;
    const effects = part.effects.map((effect, index) => this.#lay(effect, `${within}${index}.`, held, isOpening));
    return { part, at, fields, around, effects };
  }

  get laid(): Laid {
    return this.#lay(this.#root, "", {});
  }

  set(key: number, path: string, value: Value): void {
    const part = this.#parts[key];
    if (part) part.values[path] = value;
  }

  /** Ticks or unticks one word of a list. */
  tick(key: number, path: string, word: string, isTicked: boolean): void {
    const words = this.#parts[key]?.values[path];
    const others = typeof words === "object" ? words.filter((each) => each !== word) : [];
    this.set(key, path, isTicked ? [...others, word] : others);
  }

  /** Adds an effect to the ability, or to what follows a condition. Gives its key, or null if there is no room. */
  add(key: number, type: Effect["type"]): number | null {
    const effects = this.#parts[key]?.effects;
    if (!effects || effects.length >= MOST_EFFECTS) return null;
    const added = this.#open({}, type, []);
    effects.push(added);
    return added.key;
  }

  /** The ability or the condition that an effect belongs to. */
  ownerOf(key: number): Part | undefined {
    return this.#parts.find(({ effects }) => effects.some((effect) => effect.key === key));
  }

  remove(key: number): void {
    const effects = this.ownerOf(key)?.effects ?? [];
    effects.splice(0, Infinity, ...effects.filter((effect) => effect.key !== key));
  }

  shift(key: number, step: -1 | 1): void {
    const effects = this.ownerOf(key)?.effects ?? [];
    const from = effects.findIndex((effect) => effect.key === key);
    if (effects[from + step]) effects.splice(from + step, 0, ...effects.splice(from, 1));
  }
}
