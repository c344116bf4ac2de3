import { dequal } from "dequal";
import * as v from "valibot";
import { readFormula } from "../../src/engine/formula.ts";
import { atLevel } from "../../src/rules/abilities/at-level.ts";
import { faultsOf } from "../../src/rules/abilities/faults.ts";
import { CONDITION_NAMES, RULEBOOK } from "../../src/rules/game/rulebook.ts";
import { AbilitySchema } from "../../src/rules/model/ability.ts";
import { readCritical } from "../../src/rules/packets/criticals.ts";
import { DEFENCE_LISTS, readWords } from "../../src/rules/sheets/defence-words.ts";
import { wordsOf } from "../../src/rules/sheets/fields.ts";
import { readHitDice } from "../../src/rules/sheets/hit-dice.ts";
import { ABILITY_PROBLEMS } from "../../src/scenario/limits.ts";
import { isFields } from "../../src/written/shape.ts";
import { valid } from "./sources.ts";

export type Fields = Record<string, unknown>;

/** Plain dice only, so that the engine can fix, enumerate and replay whatever ships. */
function isDice(text: string): boolean {
  const reading = readFormula(atLevel(text, 1));
  return reading.ok && !reading.formula.foreign && !reading.formula.note;
}

function namesConditions(text: string): boolean {
  return wordsOf(text).every((word) => CONDITION_NAMES.some((name) => name.toLowerCase() === word));
}

function isTidy(among: readonly string[]): (text: string) => boolean {
  return (text) => readWords(text, among).known.join(", ") === text;
}

/** Text fields that the rules go on to read. */
const READABLE: Record<string, (text: string) => boolean> = {
  damage: isDice,
  healing: isDice,
  rounds: isDice,
  ends: namesConditions,
  ...Object.fromEntries(Object.entries(DEFENCE_LISTS).map(([list, among]) => [list, isTidy(among)])),
  critical: (text) => readCritical(text) !== null,
  hitDice: (text) => readHitDice(text) !== null,
};

export function merged(base: Fields, overrides: Fields): Fields {
  const changed = Object.entries(overrides).map(([key, value]): [string, unknown] => {
    const old = base[key];
    return [key, isFields(old) && isFields(value) ? merged(old, value) : value];
  });
  return { ...base, ...Object.fromEntries(changed) };
}

function assertKept(written: Fields, parsed: Fields, prefix = ""): void {
  for (const [key, value] of Object.entries(written)) {
    const kept = parsed[key];
    const said = `${prefix}${key} is ${JSON.stringify(value)}`;
    if (!Object.hasOwn(parsed, key)) throw new Error(`${prefix}${key}: there is no such field`);
    if (isFields(value) && isFields(kept)) assertKept(value, kept, `${prefix}${key}.`);
    else if (!dequal(value, kept)) throw new Error(`${said}, which is not valid there`);
    else if (typeof value === "string" && READABLE[key]?.(value) === false)
      throw new Error(`${said}, which cannot be read`);
  }
}

export function assertSensible(abilities: unknown, isOnWeapon: boolean): void {
  for (const [index, ability] of valid(v.optional(v.array(AbilitySchema), []), abilities).entries()) {
    const [fault] = faultsOf(RULEBOOK, ability, isOnWeapon);
    if (fault) throw new Error(`abilities.${index}.${fault.path}: ${ABILITY_PROBLEMS[fault.problem]}`);
  }
}

/** A sheet's whole data. Its schema falls back in silence, so whatever was written must come through unchanged. */
export function sheetData<Data extends Fields>(schema: v.GenericSchema<unknown, Data>, written: Fields): Data {
  const parsed = v.parse(schema, written);
  assertKept(written, parsed);
  return parsed;
}
