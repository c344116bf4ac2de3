import { basename } from "node:path";
import * as v from "valibot";
import { SYSTEM_ID } from "../../src/foundry/core/system.ts";
import { REACTIONS } from "../../src/rules/actions/morale.ts";
import { CRITICAL_ROWS, type CriticalRow } from "../../src/rules/packets/critical-table/rows.ts";
import { CRITICAL_GRADES, FUMBLE_GRADES } from "../../src/rules/packets/roll-to-hit.ts";
import type { Role } from "./actors.ts";
import { type Document, documentAt } from "./document.ts";
import type { Icons } from "./icons.ts";
import { rulebookLink } from "./journal.ts";
import { word } from "./language.ts";
import { type MeetingRow, meetingRow, MeetingSource } from "./meetings.ts";
import { Slug, type Sources, Words } from "./sources.ts";

type Wording = readonly [name: string, description: string];

interface Row {
  readonly key: string;
  readonly range: readonly [number, number];
  /** Left out when the source file has it, under the row's key. */
  readonly wording?: Wording;
  readonly img?: string;
}

interface Table {
  readonly formula: string;
  readonly rows: readonly Row[];
  readonly flags?: Record<string, unknown>;
}

export const TableSource = v.strictObject({
  name: Words,
  icon: Words,
  page: Slug,
  description: Words,
  results: v.optional(v.record(v.string(), v.strictTuple([Words, Words])), {}),
  meetings: v.optional(v.pipe(v.array(MeetingSource), v.minLength(1))),
});

const TWO_D6 = { lowest: 2, highest: 12 };

export function woundsText({ wounds }: CriticalRow): string {
  const named = wounds.map(({ condition, rounds }) => {
    const name = word(`Condition.${condition}`);
    return rounds ? `${name} (${word("Clock.many").replace("{count}", rounds)})` : name;
  });
  return named.join("; ");
}

function criticalRow(row: CriticalRow): Row {
  const narration = word(`Narration.${row.narration}.restrained`);
  const wounds = row.wounds.length ? ` <strong>${woundsText(row)}.</strong>` : "";
  const name = `${word(`Place.${row.place}`)}, +${row.damage} damage`;
  return { key: row.narration, range: [row.from, row.to], wording: [name, narration + wounds] };
}

/** Only three faces can come with a natural 1, or a 20. Each takes its neighbour, so that any d6 finds a row. */
function gradeRow(face: number, key: string): Row {
  return { key, range: face % 2 ? [face, face + 1] : [face - 1, face] };
}

const TABLES: Record<string, Table> = {
  "critical-table": {
    formula: "3d6",
    rows: CRITICAL_ROWS.map(criticalRow),
    flags: { [SYSTEM_ID]: { rows: JSON.stringify(CRITICAL_ROWS) } },
  },
  "critical-grades": { formula: "1d6", rows: CRITICAL_GRADES.map((face) => gradeRow(face, String(face))) },
  "fumble-grades": {
    formula: "1d6",
    rows: Object.entries(FUMBLE_GRADES).map(([face, mishap]) => gradeRow(Number(face), mishap)),
  },
  reaction: {
    formula: "2d6",
    rows: REACTIONS.map(([key, most], index) => {
      const below = REACTIONS[index - 1]?.[1];
      return { key, range: [below === undefined ? TWO_D6.lowest : below + 1, Math.min(most, TWO_D6.highest)] };
    }),
  },
};

function evenly(rows: readonly MeetingRow[]): Table {
  const twice = rows.find(({ key }, place) => rows.findIndex((other) => other.key === key) < place);
  if (twice) throw new Error(`meetings: "${twice.key}" is there twice`);
  return { formula: `1d${rows.length}`, rows: rows.map((row, place) => ({ ...row, range: [place + 1, place + 1] })) };
}

export function tableAt(
  address: string,
  source: v.InferOutput<typeof TableSource>,
  icons: Icons,
  monsters: ReadonlyMap<string, Role>,
): Document {
  const table = source.meetings
    ? evenly(source.meetings.map((row) => meetingRow(row, monsters)))
    : TABLES[basename(address)];
  if (!table) throw new Error("the engine has no such table");
  const icon = icons.add(address, source.icon);
  const results = table.rows.map(({ key, range, img = icon, wording = source.results[key] }) => {
    if (!wording) throw new Error(`results.${key} is missing`);
    const [name, text] = wording;
    const fields = { type: "text", name, description: `<p>${text}</p>`, img, range, weight: range[1] - range[0] + 1 };
    return documentAt(`${address}/${key}`, { ...fields, drawn: false });
  });
  return documentAt(address, {
    name: source.name,
    img: icon,
    description: `<p>${source.description} See ${rulebookLink(source.page, "the rulebook")}.</p>`,
    formula: table.formula,
    replacement: true,
    displayRoll: true,
    results,
    flags: table.flags ?? {},
  });
}

/** The engine's tables as RollTables, for a GM who wants to roll on one by hand, and those of wandering monsters. */
export function readTables(sources: Sources, icons: Icons, monsters: ReadonlyMap<string, Role>): Document[] {
  return sources.each("tables.yml", TableSource, (source, slug) => tableAt(`tables/${slug}`, source, icons, monsters));
}
