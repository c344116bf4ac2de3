/** Reads what a user wrote, or an earlier release did, against a schema that may since have gained fields. */
import * as v from "valibot";
import { describeIssue } from "./describe-issue.ts";
import { blankOf, coreOf, type Fields, formsOf, isFields, isOptional, isPlain, type Shape } from "./shape.ts";
import { isHarmless, isRemarkName } from "./spare-fields.ts";
import { adviceOn, didYouMean, nearestName } from "./suggest.ts";

const MOST_NAMED = 20;

/** The default of a field that can have none, such as who acts. */
export const NEEDED = Symbol("needed");

/**
 * Defaults for objects, by the name of the field or the list that holds them; "" is the top level.
 * A field that these do not mention gets its schema's blank, so a new one can never invalidate an old file.
 */
export type Defaults = Readonly<Record<string, (given: Fields, index: number) => object>>;

export type Written<Value> =
  | {
      readonly ok: true;
      readonly value: Value;
      /** The path of each field that was left out. */
      readonly filled: readonly string[];
      /** A line for each of the first few unknown fields that could do no harm. */
      readonly ignored: readonly string[];
    }
  | { readonly ok: false; readonly cause: string };

class Unknown extends Error {}

class Completion {
  readonly filled: string[] = [];
  readonly ignored: string[] = [];
  readonly #path: (string | number)[] = [];

  constructor(
    private readonly root: Shape,
    private readonly defaults: Defaults,
  ) {}

  /** Whatever is of the wrong kind is left as it is, for the schema to name. */
  of(shape: Shape, given: unknown, holder: string): unknown {
    if (typeof given !== "object" || given === null) return given;
    const core = coreOf(shape);
    const { item, value } = core;
    if (Array.isArray(given)) {
      // valibot would take a list for an object with no fields.
      if (core.entries) throw new Unknown(`${this.#path.join(".") || "the top level"} should be an object, not a list`);
      return item && !isPlain(item) ? given.map((entry, index) => this.#at(index, item, entry, holder)) : given;
    }
    if (!isFields(given)) return given;
    if (value && isPlain(value)) return given;
    if (value) return this.#record(value, given, holder);
    if (core.type !== "variant") return core.entries ? this.#object(core, given, holder) : given;
    const key = String(core.key);
    const form = formsOf(core).find(({ entries }) => entries?.[key] && v.is(entries[key], given[key]));
    if (!form && !(key in given)) this.#judgeUnknown(core, given);
    return form ? this.#object(form, given, holder) : given;
  }

  #at(key: string | number, shape: Shape, given: unknown, holder: string): unknown {
    this.#path.push(key);
    const completed = this.of(shape, given, holder);
    this.#path.pop();
    return completed;
  }

  #record(value: Shape, given: Fields, holder: string): Fields {
    const completed = Object.keys(given).map((key) => [key, this.#at(key, value, given[key], holder)] as const);
    return completed.every(([key, entry]) => entry === given[key]) ? given : Object.fromEntries(completed);
  }

  #judgeUnknown(core: Shape, given: Fields): void {
    const forms = formsOf(core);
    for (const name in given) {
      if (forms.some(({ entries = {} }) => Object.hasOwn(entries, name))) continue;
      const isSpare = isHarmless(name, given, core, this.root);
      if (isSpare && (isRemarkName(name) || this.ignored.length >= MOST_NAMED)) continue;
      const path = [...this.#path, name].join(".");
      if (!isSpare) {
        const advice = adviceOn(name, { shape: core, path: this.#path.join(".") }, this.root);
        throw new Unknown(`${path}: there is no such field; ${advice}`);
      }
      const near = nearestName(name, Object.keys(core.entries ?? {}));
      this.ignored.push(`${path}: there is no such field, so it was ignored${didYouMean(near)}`);
    }
  }

  /** What lacks nothing is not copied. */
  #object(core: Shape, given: Fields, holder: string): Fields {
    this.#judgeUnknown(core, given);
    let completed: Record<string, unknown> | undefined;
    let usual: Fields | undefined;
    for (const key in core.entries) {
      const entry = core.entries[key];
      let value = given[key];
      if (!entry || (value === undefined && isOptional(entry))) continue;
      if (value === undefined) {
        const index = this.#path.at(-1);
        usual ??= { ...this.defaults[holder]?.(given, typeof index === "number" ? index : 0) };
        value = this.#fill(key, entry, usual[key] === undefined ? blankOf(entry) : usual[key]);
      } else value = this.#at(key, entry, value, key);
      if (value !== given[key]) (completed ??= { ...given })[key] = value;
    }
    return completed ?? given;
  }

  /** A default may itself lack fields, which are filled in without being listed. */
  #fill(key: string, entry: Shape, fallback: unknown): unknown {
    if (fallback === NEEDED || fallback === undefined) return undefined;
    const told = this.filled.push([...this.#path, key].join("."));
    const completed = this.#at(key, entry, fallback, key);
    this.filled.length = told;
    return completed;
  }
}

/** Fills in whatever is left out, at any depth, and names whatever is unknown or wrong by its path. */
export function readWritten<Schema extends v.GenericSchema>(
  schema: Schema,
  input: unknown,
  defaults: Defaults,
): Written<v.InferOutput<Schema>> {
  const completion = new Completion(schema, defaults);
  try {
    const parsed = v.safeParse(schema, completion.of(schema, input, ""), { abortEarly: true });
    return parsed.success
      ? { ok: true, value: parsed.output, filled: completion.filled, ignored: completion.ignored }
      : { ok: false, cause: describeIssue(parsed.issues[0]) };
  } catch (error) {
    if (error instanceof Unknown) return { ok: false, cause: error.message };
    throw error;
  }
}
