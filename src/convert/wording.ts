/** Words for the window and for the command line alike, from the language file. */
import type { FileProblem } from "./batch.ts";
import type { Fact, Field, Remark } from "./model/remarks.ts";

/** Gives the string of a key, with its blanks filled. */
export type Say = (key: string, words?: Readonly<Record<string, string | number>>) => string;

function fieldText(say: Say, field: Field): string {
  return say(`Convert.field.${field}`);
}

/** All that is missing goes in one sentence. */
export function remarkTexts(say: Say, remarks: readonly Remark[]): string[] {
  const missing = remarks.flatMap(({ code, fields = [] }) => (code === "missing" ? fields : []));
  const joined: Remark[] = missing.length ? [{ code: "missing", fields: missing }] : [];
  return [...joined, ...remarks.filter(({ code }) => code !== "missing")].map(({ code, fields = [], words }) =>
    say(`Convert.remark.${code}`, { ...words, field: fields.map((field) => fieldText(say, field)).join(", ") }),
  );
}

export function factsText(say: Say, facts: readonly Fact[]): string {
  return [...new Set(facts.map(([field, text]) => `${fieldText(say, field)}: ${text}`))].join("\n");
}

export function problemText(say: Say, { file, actor, code, words }: FileProblem): string {
  return `${file}${actor ? ` (${actor})` : ""}: ${say(`Convert.problem.${code}`, words)}`;
}
