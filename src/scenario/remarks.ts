/** Further text at a scenario's top level is a remark, unless it is plainly a setting in the wrong place. */
import * as v from "valibot";
import { readFormula } from "../engine/formula.ts";
import { isFields, type Shape } from "../written/shape.ts";
import { isRemarkName } from "../written/spare-fields.ts";
import { adviceOn, nearestName } from "../written/suggest.ts";
import { ScenarioSchema, WrittenRulesSchema } from "./schema.ts";

const SETTINGS: Partial<Record<string, Shape>> = WrittenRulesSchema.entries;

function isRemark(name: string, value: unknown): boolean {
  if (typeof value !== "string" || Object.hasOwn(ScenarioSchema.entries, name)) return false;
  const meant = /^rule/i.test(name) ? "preset" : nearestName(name, Object.keys(SETTINGS));
  const setting = SETTINGS[meant ?? ""];
  return name !== "preset" && !(setting && v.is(setting, value));
}

export function withoutRemarks(input: unknown): unknown {
  if (!isFields(input)) return input;
  return Object.fromEntries(Object.entries(input).filter(([name, value]) => !isRemark(name, value)));
}

/** A line for each remark whose name does not say that it is one, since it may be a slip. */
export function doubtfulRemarks(input: unknown): string[] {
  return Object.entries(isFields(input) ? input : {})
    .filter(([name, value]) => isRemark(name, value) && !isRemarkName(name))
    .map(([name]) => {
      const advice = adviceOn(name, { shape: ScenarioSchema, path: "" }, ScenarioSchema);
      return `${name}: there is no such field, so it was taken as a remark; ${advice}`;
    });
}

/** A line for each weapon whose damage has numbers in the words after its dice, which are only a note. */
export function doubtfulNotes(input: unknown): string[] {
  const creatures = isFields(input) && isFields(input["creatures"]) ? input["creatures"] : {};
  return Object.entries(creatures).flatMap(([id, sketch]) => {
    const damage = isFields(sketch) && isFields(sketch["weapon"]) && sketch["weapon"]["damage"];
    const reading = typeof damage === "string" ? readFormula(damage) : null;
    const note = reading?.ok ? reading.formula.note : "";
    return /\d/.test(note) ? `creatures.${id}.weapon.damage: "${note}" is taken as a note, and is not rolled` : [];
  });
}
