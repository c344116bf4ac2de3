/** The documents of one file: an export, or a compendium's source in JSON or YAML. */
import { readFileSync, statSync } from "node:fs";
import { CORE_SCHEMA, loadAll, YAMLException } from "js-yaml";
import { documentsInBytes, sizeProblem } from "../../src/convert/batch.ts";
import { type Documents, documentsIn, documentsInJson, refused } from "../../src/convert/documents.ts";
import { MOST_FILE_BYTES } from "../../src/convert/model/limits.ts";
import { typedPath } from "./command.ts";
import { bytesOf } from "./read-text.ts";

/** With aliases a few lines can stand for endless data. */
function isBounded(root: unknown, mostValues: number): boolean {
  const waiting = [root];
  for (let seen = 0; waiting.length;) {
    const value = waiting.pop();
    const inner = typeof value === "object" && value !== null ? Object.values(value) : [];
    if ((seen += inner.length) > mostValues) return false;
    for (const each of inner) waiting.push(each);
  }
  return true;
}

function notYaml(cause: string): Documents {
  return refused({ code: "notYaml", words: { cause } });
}

/** Read by the library with which Foundry's CLI writes it. */
function documentsInYaml(text: string): Documents {
  try {
    const values = loadAll(text, null, { schema: CORE_SCHEMA }).filter((value) => value !== null);
    if (!values.length) return notYaml("it is empty");
    return isBounded(values, text.length) ? documentsIn(values.flat()) : notYaml("its aliases stand for too much data");
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    const { mark, reason } = error;
    return notYaml(mark ? `line ${mark.line + 1}, column ${mark.column + 1}: ${reason}` : reason);
  }
}

/** Standard input has no name to tell by. */
function isYaml(file: string, text: string): boolean {
  return /\.ya?ml$/i.test(file) || (file === "-" && !/^\s*[[{]/.test(text));
}

export async function documentsInFile(file: string): Promise<Documents> {
  const stats = file === "-" ? null : statSync(typedPath(file));
  const problem = sizeProblem(stats?.size ?? 0);
  if (problem) return refused(problem);
  // A pipe has no size, and may never end.
  const bytes = stats?.isFile() ? readFileSync(typedPath(file)) : await bytesOf(file, MOST_FILE_BYTES);
  return documentsInBytes(bytes, (text) => (isYaml(file, text) ? documentsInYaml(text) : documentsInJson(text)));
}
