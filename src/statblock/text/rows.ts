/** Reads a table that has a row of labels and then one creature a row, as OD&D and spreadsheets do. */
import { type LabelledValue, labelledValueOf } from "./labelled-value.ts";
import { flatten } from "./flatten.ts";
import { type FoundLabel, labelAt, matchAt } from "./labels.ts";
import { findTitle, type Title } from "./names.ts";

export interface Row {
  readonly title: Title;
  readonly fields: readonly LabelledValue[];
  /** The row under its header. */
  readonly source: string;
}

interface Header {
  readonly line: string;
  readonly separator: string;
  readonly labels: readonly FoundLabel[];
  readonly nameAt: number;
}

const SEPARATORS = ["\t", "|", ";", ",", "  ", " "];
const LONGEST_LINE = 2000;
/** A quoted cell may have line breaks in it. */
const LINE = /(?:(?<=^|[,;\t])"[^"]{1,500}"(?=[,;\t]|$)|[^\r\n]){1,4000}/gm;
/** A block with labels of its own ends the table. */
const LABELLED =
  /\bAC:? ?-?\d.{0,80}\b(?:HD|hp):? ?\d|\bHD:? ?\d.{0,80}\bAC:? ?-?\d|^\W*(?:Armou?r Class|Hit Dice)\W+\d/;
const NAME = /^(?:name|monsters?|creatures?)(?: type)?$/i;
const COUNT = /^(?:no\.?|#|number|count|qty|quantity)$/i;
/** An empty row, or the rule under a header. */
const BLANK = /^[\s|;,:=+"-]*$/;

/** A spreadsheet quotes a cell that holds its separator. */
function cellsOf(line: string, separator: string): string[] {
  if (separator === "  ") return line.trim().split(/ {2,}/);
  const cell = new RegExp(`(?<=^|[${separator}])(?: *"((?:[^"]|"")*)" *(?=[${separator}]|$)|[^${separator}]*)`, "g");
  const cells = [...line.trimEnd().matchAll(cell)];
  return cells.map(([plain, quoted]) => quoted?.replaceAll('""', '"') ?? plain);
}

function plain(cell: string): string {
  return flatten(cell).text;
}

function labelOf(cell: string): FoundLabel {
  const label = plain(cell).replace(/:$/, "").replaceAll("_", " ");
  const found = labelAt(label, 0);
  return found?.label === label ? found : { key: "other", label, kind: "headings", shape: undefined };
}

/** A PDF leaves only a space between cells. After the heading of the names, every word must be part of a label. */
function spacedHeadings(line: string): string[] {
  const text = plain(line);
  const headings = [/^(?:name|monsters?|creatures?)(?: type)?(?= )/i.exec(text)?.[0] ?? ""];
  for (let at = headings.join().length + 1; headings[0] && at < text.length;) {
    const label = labelAt(text, at)?.label ?? matchAt(/number|no\./iy, text, at);
    if (!label) return [];
    headings.push(label);
    at += label.length + 1;
  }
  return headings;
}

/** The name reaches to the first number, and each value as far as its shape does. */
function spacedCells(line: string, labels: readonly FoundLabel[]): string[] {
  const text = plain(line);
  const cells = [/^\D*(?= -?\d)/.exec(text)?.[0] ?? ""];
  let at = cells.join().length + 1;
  for (const { shape } of labels.slice(1, -1)) {
    const cell = (shape && matchAt(shape, text, at)) ?? matchAt(/\S*/y, text, at) ?? "";
    cells.push(cell);
    at += cell.length + 1;
  }
  return cells[0] ? [...cells, text.slice(at)] : [];
}

function headerOf(line: string): Header | undefined {
  if (line.length > LONGEST_LINE || !/AC|armou?r/i.test(line) || /\d(?<!THAC0)/i.test(line)) return undefined;
  for (const separator of SEPARATORS.filter((mark) => line.includes(mark))) {
    const labels = (separator === " " ? spacedHeadings(line) : cellsOf(line, separator)).map(labelOf);
    const has = (wanted: string): boolean => labels.some(({ key }) => key === wanted);
    if (!has("ac") || !(has("hd") || has("hp"))) continue;
    const named = labels.findIndex(({ label }) => label && NAME.test(label));
    // Before the first bar of a Markdown table there is no cell.
    const first = separator === "|" && line.trimStart().startsWith("|") ? 1 : 0;
    return { line, separator, labels, nameAt: named >= 0 ? named : labels[first]?.key === "other" ? first : -1 };
  }
  return undefined;
}

function fieldIn(cell: string, { key, label, shape }: FoundLabel): LabelledValue {
  // A spreadsheet may show 4 as `4.0`, and -1 as `1-`.
  const flat = flatten(
    cell
      .trim()
      .replace(/^(-?\d+)[.,]00?$/, "$1")
      .replace(/^(\d+)-$/, "-$1"),
  );
  const valueEnd = (shape && matchAt(shape, flat.text, 0)?.length) ?? null;
  return labelledValueOf(flat, { key, label, colon: true, start: 0, valueStart: 0, valueEnd }, flat.text.length);
}

/** All of the cell is the name, but for a count or a note beside it. */
function titleOf(cell: string): Title {
  const title = findTitle(`${cell}:`);
  return title.start || title.guessed ? { ...title, name: cell, note: "", count: null, guessed: false } : title;
}

function rowOf(line: string, { separator, labels, nameAt, line: header }: Header): Row | undefined {
  if (line.length > LONGEST_LINE) return undefined;
  const cells = separator === " " ? spacedCells(line, labels) : cellsOf(line, separator);
  const fields = cells.map((cell, at) => {
    const label = labels[at] ?? labelOf("");
    return fieldIn(cell, COUNT.test(label.label) && /\d[d-]\d/.test(cell) ? labelOf("No. Appearing") : label);
  });
  if (!fields.some(({ key, shaped }) => shaped && ["ac", "hd", "hp"].includes(key))) return undefined;
  const counted = fields.find(({ label, text }) => COUNT.test(label) && /^[1-9]\d{0,3}$/.test(text));
  const title = titleOf(plain(cells[nameAt] ?? ""));
  if (/^(?:sub|grand )?totals?$/i.test(title.name)) return undefined;
  return {
    title: counted ? { ...title, count: Number(counted.text) } : title,
    // A cell under no label, or a count that is no number, is reported as not understood.
    fields: fields
      .filter((field, at) => at !== nameAt && field !== counted && (field.text || field.rest))
      .map((field) => (field.label && !COUNT.test(field.label) ? field : { ...field, text: "", rest: field.text })),
    source: `${header}\n${line}`.trimEnd(),
  };
}

/** The paste in order, as the rows of such tables and the text around them. */
export function splitRows(paste: string): (Row | string)[] {
  const parts: (Row | string)[] = [];
  let header: Header | undefined;
  let [from, headerAt] = [0, 0];
  for (const { 0: line, index } of paste.matchAll(LINE)) {
    const next = headerOf(line);
    if (next) [header, headerAt] = [next, index];
    if (LABELLED.test(line)) header = undefined;
    if (next || !header || BLANK.test(line)) continue;
    const row = rowOf(line, header);
    if (!row) continue;
    const before =
      headerAt < from
        ? paste.slice(from, index)
        : paste.slice(from, headerAt) + paste.slice(headerAt + header.line.length, index);
    parts.push(before, row);
    from = index + line.length;
  }
  return [...parts, paste.slice(from)];
}
