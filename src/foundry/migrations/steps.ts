import * as v from "valibot";
import { DEFENCE_LISTS, tidied } from "../../rules/sheets/defence-words.ts";
import { SYSTEM_ID } from "../core/system.ts";
import { GM_AUTHORS_SINCE } from "./format.ts";
import { giveLight } from "./lights.ts";

/** A document's stored data, as `toObject()` gives it. */
export type StoredData = Readonly<Record<string, unknown>>;

/** Gives the update that brings one document up to the step's format; null if it needs none. */
type Rewrite = (source: StoredData) => Record<string, unknown> | null;

/** One numbered change of the stored format. Run on data that it has already changed, it must change nothing. */
export interface Migration {
  readonly format: number;
  readonly Actor?: Rewrite;
  readonly Item?: Rewrite;
  readonly ActiveEffect?: Rewrite;
  readonly ChatMessage?: Rewrite;
}

const PlayersCardSchema = v.object({
  author: v.string(),
  whisper: v.array(v.string()),
  blind: v.boolean(),
  flags: v.object({ [SYSTEM_ID]: v.object({ card: v.string() }) }),
  _stats: v.object({ lastModifiedBy: v.nullish(v.string()) }),
});

/** Format 1 believed a card that a GM wrote last. Each of those becomes a GM's, and its player can still read it. */
function takeOverCard(source: StoredData): ReturnType<Rewrite> {
  if (!v.is(PlayersCardSchema, source)) return null;
  const { author, whisper, blind, _stats } = source;
  const isGm = (id: string): boolean => game.users.get(id)?.isGM === true;
  if (isGm(author) || (_stats.lastModifiedBy && !isGm(_stats.lastModifiedBy))) return null;
  return { author: game.user.id, ...(whisper.length > 0 && !blind && { whisper: [...new Set([...whisper, author])] }) };
}

const DefencesSchema = v.object({ system: v.object({ defences: v.record(v.string(), v.unknown()) }) });

/** Format 1's defences were free text. What is understood takes the rules' own words, and the rest stays after them. */
function listDefences(source: StoredData): ReturnType<Rewrite> {
  if (!v.is(DefencesSchema, source)) return null;
  const changed = Object.entries(DEFENCE_LISTS).flatMap(([list, among]) => {
    const text = source.system.defences[list];
    return typeof text === "string" && tidied(text, among) !== text
      ? [[`system.defences.${list}`, tidied(text, among)] as const]
      : [];
  });
  return changed.length ? Object.fromEntries(changed) : null;
}

/** In order, up to `FORMAT`. Format 1 is the first, so reaching it rewrites nothing. */
export const MIGRATIONS: readonly Migration[] = [
  { format: 1 },
  { format: GM_AUTHORS_SINCE, Actor: listDefences, Item: giveLight, ChatMessage: takeOverCard },
];
