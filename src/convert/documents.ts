/** Finds the documents in a file's text: one, a list, an Adventure's, or one a line as old databases have them. */
import { readJson } from "../text/json.ts";
import { isFields } from "../written/shape.ts";
import type { Problem } from "./model/problems.ts";
import { Stored } from "./model/stored.ts";

const ACTOR_TYPES = ["character", "monster", "npc"];
const DEEPEST_FOLDER = 4;

export interface Documents {
  readonly actors: readonly Stored[];
  readonly folders: readonly Stored[];
  /** How many items, journals and other documents there are beside them. */
  readonly others: number;
  readonly problems: readonly Problem[];
}

export function refused(problem: Problem): Documents {
  return { actors: [], folders: [], others: 0, problems: [problem] };
}

type Kind = "actor" | "folder" | "other" | "report" | "notDocument";

function kindOf(document: Stored): Kind {
  const collection = /^!([\w.]+)!/.exec(document.text("_key"))?.[1];
  const { type } = document;
  if (document.has("hitDice") && document.has("warnings")) return "report";
  if (collection === "folders" || (!collection && type === "actor")) return "folder";
  if (collection) return collection === "actors" ? "actor" : "other";
  if (ACTOR_TYPES.includes(type) || document.has("prototypeToken") || document.has("token.name")) return "actor";
  const isDocument =
    document.has("name") &&
    ["_id", "_stats", "system", "data", "sorting", "pages", "results"].some((key) => document.has(key));
  return isDocument ? "other" : "notDocument";
}

export function documentsIn(value: unknown): Documents {
  const listed = (Array.isArray(value) ? value : [value]).map((each) => new Stored(each));
  const all = listed.flatMap((each) =>
    each.list("actors").length ? [...each.list("actors"), ...each.list("folders")] : each,
  );
  const kinds = all.map(kindOf);
  const of = (kind: Kind): Stored[] => all.filter((_, at) => kinds[at] === kind);
  const faults = (["report", "notDocument"] as const).filter((code) => kinds.includes(code));
  return {
    actors: of("actor"),
    folders: of("folder"),
    others: of("other").length,
    problems: faults.map((code) => ({ code })),
  };
}

/** A later line about the same id replaces an earlier one. Null if the text is not of this form. */
function linesIn(text: string): unknown[] | null {
  if (!/^\{.*\}\r?\n\s*\{/.test(text)) return null;
  const documents = new Map<unknown, unknown>();
  for (const line of text.split("\n").filter((each) => each.trim())) {
    const reading = readJson(line);
    if (!reading.ok || !isFields(reading.value)) return null;
    const { _id: id = line, $$deleted: isDeleted, $$indexCreated: isIndex } = reading.value;
    if (isDeleted ?? isIndex) documents.delete(id);
    else documents.set(id, reading.value);
  }
  return [...documents.values()];
}

export function documentsInJson(text: string): Documents {
  const reading = readJson(text);
  if (!reading.ok) {
    const lines = linesIn(text);
    return lines ? documentsIn(lines) : refused({ code: "notJson", words: { cause: reading.cause } });
  }
  const found = documentsIn(reading.value);
  const repeats = reading.repeats.slice(0, 1).map((repeat): Problem => ({ code: "repeat", words: { ...repeat } }));
  return { ...found, problems: [...found.problems, ...repeats] };
}

/** The names of the folders that an actor is in, outermost first, as far as those folders were given. */
export function foldersOf(actor: Stored, folders: ReadonlyMap<string, Stored>): string[] {
  const names: string[] = [];
  let folder = folders.get(actor.text("folder"));
  while (folder?.text("name") && names.length < DEEPEST_FOLDER) {
    names.unshift(folder.text("name"));
    folder = folders.get(folder.text("folder") || folder.text("parent"));
  }
  return names;
}
