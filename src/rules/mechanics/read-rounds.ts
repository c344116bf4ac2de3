import { type Formula, readFormula } from "../../engine/formula.ts";
import { UNITS } from "./rounds.ts";

/** Reads `3`, `1d3 rounds` or `1 minute`. Null if there is anything else in it, which the engine would pass over. */
export function readRounds(text: string): { formula: Formula } | null {
  const reading = readFormula(text);
  if (!reading.ok) return null;
  const { note, terms } = reading.formula;
  const isNoteRead = !note || UNITS.some(([name]) => /^\.?$/.test(note.replace(name, "")));
  return isNoteRead && terms.every(({ label }) => !label) ? reading : null;
}
