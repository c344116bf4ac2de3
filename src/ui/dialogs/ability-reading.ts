/** Reads a draft back into an ability, and says what is wrong with it and where. */
import * as v from "valibot";
import { faultsOf, type Problem } from "../../rules/abilities/faults.ts";
import { RULEBOOK } from "../../rules/game/rulebook.ts";
import { type Ability, AbilitySchema } from "../../rules/model/ability.ts";
import type { NumberReading } from "../../text/number-limits.ts";
import { readNumber } from "../../text/number.ts";
import type { NumberProblem } from "../../text/number-limits.ts";
import { isBlank, type Laid, valueOf } from "./ability-draft.ts";
import type { Field, Setting, Value } from "./editor-field.ts";

export type Trouble = Problem | NumberProblem | { readonly kind: "tooWordy"; readonly limit: number };

export interface Reading {
  /** As much of it as can be read. */
  readonly ability: Ability;
  /** By the path of the field in the ability. It can be saved only if there are none. */
  readonly troubles: ReadonlyMap<string, Trouble>;
}

type Written = Record<string, unknown>;

const BEST_AC = 100;

function readAc(text: string, { typedAc }: Setting): NumberReading {
  const ends = [typedAc(0), typedAc(BEST_AC)];
  return readNumber(text, { whole: true, min: Math.min(...ends), max: Math.max(...ends) });
}

function readField(field: Field, value: Value, setting: Setting): { value: unknown } | { problem: Trouble } {
  const { kind, accepts } = field;
  if (kind === "group") return { value: {} };
  if (kind !== "number" && kind !== "ac") return { value: typeof value === "object" ? value : plain(value, kind) };
  const text = String(value);
  const reading =
    typeof value === "number" ? { value } : kind === "ac" ? readAc(text, setting) : readNumber(text, accepts);
  return kind === "ac" && "value" in reading ? { value: setting.typedAc(reading.value) } : reading;
}

function plain(value: string | number | boolean, kind: Field["kind"]): string | boolean {
  return kind === "tick" ? Boolean(value) : String(value).trim();
}

function put(record: Written, path: string, value: unknown): void {
  const [key = "", ...rest] = path.split(".");
  if (rest.length) put((record[key] ??= {}) as Written, rest.join("."), value);
  else record[key] = value;
}

/** A troubled field is left out, or has what it began with, so that the rest can still be read. */
function written({ part, at, fields, around, effects }: Laid, troubles: Map<string, Trouble>): Written {
  const record: Written = { ...(part.type && { type: part.type }), ...(part.type === "grant" && { grants: {} }) };
  for (const field of fields) {
    const { path, initial, needs } = field;
    const value = valueOf(part, field);
    if ((isBlank(value) && initial === undefined) || (needs && troubles.has(at + needs))) continue;
    const reading = readField(field, value, around);
    if ("problem" in reading) troubles.set(at + path, reading.problem);
    const kept = "value" in reading && !troubles.has(at + path) ? reading.value : initial;
    if (kept !== undefined) put(record, path, kept);
  }
  const inner = effects.map((effect) => written(effect, troubles));
  if (!part.type || inner.length) put(record, part.type ? "later.effects" : "effects", inner);
  return record;
}

function troubleOf({ type, requirement, input }: v.BaseIssue<unknown>): Trouble {
  const [value, limit] = [Number(input), Number(requirement)];
  if (type === "min_value") return { kind: "tooSmall", value, limit };
  if (type === "max_value") return { kind: "tooLarge", value, limit };
  return type === "max_length" ? { kind: "tooWordy", limit } : "unknown";
}

export function readDraft(laid: Laid): Reading {
  const troubles = new Map<string, Trouble>();
  for (const issue of v.safeParse(AbilitySchema, written(laid, troubles)).issues ?? [])
    troubles.set(v.getDotPath(issue) ?? "", troubleOf(issue));
  const ability = v.parse(AbilitySchema, written(laid, troubles));
  for (const { path, problem } of faultsOf(RULEBOOK, ability, laid.around.isOnWeapon)) {
    // No list offers a strange word, and a damage type of the GM's own that came with the item still plays.
    const isOwnWord = problem === "unknown" && !/\.conditions?$/.test(path);
    if (!isOwnWord && !troubles.has(path)) troubles.set(path, problem);
  }
  return { ability, troubles };
}
