/** The files of one import, which may come a few at a time. A bad one spoils none of the others. */
import { decodeText, isText, undecodedIn } from "../text/decode.ts";
import { quote } from "../statblock/model/warnings.ts";
import { convertActor } from "./actor.ts";
import { type Documents, documentsInJson, foldersOf, refused } from "./documents.ts";
import type { Conversion } from "./model/conversion.ts";
import { unfenced } from "./model/fence.ts";
import { MOST_ACTORS, MOST_FILE_BYTES, MOST_FILE_MEGABYTES } from "./model/limits.ts";
import type { Problem } from "./model/problems.ts";
import type { Stored } from "./model/stored.ts";

export interface FileProblem extends Problem {
  readonly file: string;
  /** The actor's name, where the rest of the file is sound. */
  readonly actor?: string;
}

export interface Source {
  readonly file: string;
  readonly actor: Stored;
}

/** The problem with a file of this size, which is known before any of it is read. */
export function sizeProblem(bytes: number): Problem | null {
  return bytes > MOST_FILE_BYTES ? { code: "tooLarge", words: { limit: MOST_FILE_MEGABYTES } } : null;
}

export function documentsInBytes(bytes: Uint8Array, read: (text: string) => Documents = documentsInJson): Documents {
  const text = decodeText(bytes);
  if (!isText(text)) return refused({ code: "notText" });
  const found = read(unfenced(text));
  const lost = undecodedIn(text)
    .slice(0, 1)
    .map((place): Problem => ({ code: "undecoded", words: { ...place } }));
  return { ...found, problems: [...found.problems, ...lost] };
}

export class Batch {
  readonly sources: Source[] = [];
  readonly folders = new Map<string, Stored>();
  readonly problems: FileProblem[] = [];
  /** How many documents were neither actors nor folders. */
  others = 0;

  /** False, having taken none of its actors, if they would be over the limit. */
  add(file: string, { actors, folders, others, problems }: Documents): boolean {
    const fits = this.sources.length + actors.length <= MOST_ACTORS;
    const found: readonly Problem[] = fits ? problems : [{ code: "tooManyActors", words: { limit: MOST_ACTORS } }];
    for (const problem of found) this.problems.push({ ...problem, file });
    if (!fits) return false;
    for (const actor of actors) this.sources.push({ file, actor });
    for (const folder of folders) if (folder.text("_id")) this.folders.set(folder.text("_id"), folder);
    this.others += others;
    return true;
  }

  /** Null if it cannot be converted, and then it is among the problems. */
  convert({ file, actor }: Source): Conversion | null {
    const result = convertActor(actor, foldersOf(actor, this.folders));
    if (!("code" in result)) return result;
    this.problems.push({ ...result, file, actor: quote(actor.name) });
    return null;
  }
}
