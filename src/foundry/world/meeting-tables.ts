/** Reads a RollTable, whoever wrote it, as rows of monsters. */
import type { Haunt, MeetingRow, MeetingTable, Wanderer } from "../../rules/model/expedition.ts";
import { type Mention, numberAppearing, readWording } from "../../rules/campaign/table-words.ts";
import { oneOf } from "../../text/singular.ts";
import { SYSTEM_ID } from "../core/system.ts";
import { isParty, sheetOf } from "../data/sheets.ts";
import { creatureOfActor } from "./creatures.ts";
import { sceneExplored, wanderingOn } from "./wandering.ts";

/** A table that leads to tables is followed no further than this. */
const DEEPEST = 3;

/** UUIDs by name. */
type Bestiary = ReadonlyMap<string, string>;

function keyOf(name: string): string {
  return oneOf(
    name
      .trim()
      .toLowerCase()
      .replace(/[\s-]+/g, " "),
  );
}

/** Of two with one name, the world's comes first, then the GM's compendia's, and then ours. */
function bestiary(): Bestiary {
  const isOurs = ({ collection }: { collection: string }): number => Number(collection.startsWith(`${SYSTEM_ID}.`));
  const packs = game.packs.filter(({ documentName }) => documentName === "Actor").sort((a, b) => isOurs(b) - isOurs(a));
  const entries: { name?: string; type?: unknown; uuid: string }[] = [
    ...packs.flatMap(({ index }) => index.contents),
    ...game.actors.contents,
  ];
  return new Map(entries.flatMap(({ name = "", type, uuid }) => (type === "monster" ? [[keyOf(name), uuid]] : [])));
}

/** Null for a UUID that is not one, as well as for what has gone. */
export async function documentAt(uuid: string): Promise<unknown> {
  return fromUuid(uuid).catch(() => null);
}

export function isTable(found: unknown): found is RollTable.Implementation {
  return found instanceof RollTable;
}

export function isCreature(found: unknown): found is Actor.Implementation {
  return found instanceof Actor && !isParty(found);
}

/** A link whose monster has gone may still find another of its name. */
async function lookUp({ link, names }: Mention, known: Bestiary): Promise<unknown> {
  const linked = link && (await documentAt(link));
  const [named] = names.flatMap((name) => known.get(keyOf(name)) ?? []);
  return linked ?? (named ? documentAt(named) : null);
}

function wandererOf(actor: Actor.Implementation, written: string): Wanderer {
  const { type, system } = sheetOf(actor);
  const number = written || numberAppearing(type === "monster" ? system.appearing : "");
  const { uuid, name, img, prototypeToken } = actor;
  // One of a kind comes alone.
  return {
    actor: uuid,
    name,
    img: img ?? "",
    number: prototypeToken.actorLink ? "1" : number,
    creature: creatureOfActor(actor),
  };
}

/** The parser's document runs and fetches nothing. */
function plainText(html: string): string {
  return new DOMParser().parseFromString(html.replace(/<(?:br|\/p|\/li|\/div)\b/gi, " $&"), "text/html").body
    .textContent;
}

/** A result's name and description are read as one, unless the second only says the first again. */
function wordsOf({ name, description, documentUuid, type }: TableResult.Implementation): string {
  const text = plainText(description).trim();
  const title = name.trim();
  const isDocument = documentUuid && type !== "text";
  if (isDocument) {
    const isAmount = /^(?:\[\[.*\]\]|[\d\sd+x×*()-]+)$/i.test(text);
    return `@UUID[${documentUuid}]{${title.replace(/[{}]/g, "")}}${text && (isAmount ? " " : ": ")}${text}`;
  }
  return !title || text.toLowerCase().includes(title.toLowerCase()) ? text : [title, text].filter(Boolean).join(": ");
}

async function rowOf(result: TableResult.Implementation, known: Bestiary, within: string[]): Promise<MeetingRow> {
  const { text, mentions } = readWording(wordsOf(result));
  const found = await Promise.all(mentions.map((mention) => lookUp(mention, known)));
  const wanderers = found.flatMap((each, place) =>
    isCreature(each) ? wandererOf(each, mentions[place]?.number ?? "") : [],
  );
  const next = wanderers.length || within.length >= DEEPEST ? undefined : found.find(isTable);
  const [from = 0, to = from] = result.range.map(Number);
  return {
    range: [from, to],
    text: text || wanderers.map(({ name }) => name).join(", "),
    wanderers,
    isBroken: mentions.some(({ link }, place) => link && !found[place]),
    table: next && !within.includes(next.uuid) ? await tableOf(next, known, within) : null,
  };
}

async function tableOf(table: RollTable.Implementation, known: Bestiary, within: string[]): Promise<MeetingTable> {
  const rows = await Promise.all(table.results.map((result) => rowOf(result, known, [...within, table.uuid])));
  return { name: table.name, formula: table.formula ?? "", rows };
}

export function readTable(table: RollTable.Implementation): Promise<MeetingTable> {
  return tableOf(table, bestiary(), []);
}

/** Null where no table has been chosen. It is read whether or not a check is due, so that no pause tells the players. */
export async function hauntNow(): Promise<Haunt | null> {
  const { table: uuid, chance, every } = wanderingOn(sceneExplored());
  if (!uuid) return null;
  const table = await documentAt(uuid);
  return { chance, every, table: isTable(table) ? await readTable(table) : null };
}
