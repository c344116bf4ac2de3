/** Reads a table that has a row of labels and then one creature a row, as OD&D and spreadsheets do. */
import { type Field, fieldOf } from "./field.ts";
import { flatten } from "./flatten.ts";
import { type FoundLabel, labelAt, matchAt } from "./labels.ts";
import { findTitle, type Title } from "./names.ts";

export interface Row {
  readonly title: Title;
  readonly fields: readonly Field[];
  /** The row under its header. */
  readonly source: string;
}

interface Header {
  readonly line: string;
  readonly separator: string;
  readonly labels: readonly FoundLabel[];
  readonly nameAt: number;
}

const SEPARATORS = ["\t", "|", ";", ",", "  "];
const LONGEST_LINE = 2000;
const NAME = /^(?:name|monsters?|creatures?|)$/i;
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

function headerOf(line: string): Header | undefined {
  if (line.length > LONGEST_LINE || !/AC|armou?r/i.test(line) || /\d(?<!THAC0)/i.test(line)) return undefined;
  for (const separator of SEPARATORS.filter((mark) => line.includes(mark))) {
    const labels = cellsOf(line, separator).map(labelOf);
    const has = (wanted: string): boolean => labels.some(({ key }) => key === wanted);
    if (!has("ac") || !(has("hd") || has("hp"))) continue;
    const named = labels.findIndex(({ label }) => label && NAME.test(label));
    // Before the first bar of a Markdown table there is no cell.
    const first = separator === "|" && line.trimStart().startsWith("|") ? 1 : 0;
    return { line, separator, labels, nameAt: named >= 0 ? named : labels[first]?.key === "other" ? first : -1 };
  }
  return undefined;
}

function fieldIn(cell: string, { key, label, shape }: FoundLabel): Field {
  const flat = flatten(cell);
  const valueEnd = (shape && matchAt(shape, flat.text, 0)?.length) ?? null;
  return fieldOf(flat, { key, label, colon: true, start: 0, valueStart: 0, valueEnd }, flat.text.length);
}

function rowOf(line: string, { separator, labels, nameAt, line: header }: Header): Row | undefined {
  const cells = line.length > LONGEST_LINE ? [] : cellsOf(line, separator);
  const fields = cells.map((cell, at) => fieldIn(cell, labels[at] ?? labelOf("")));
  if (!fields.some(({ key, shaped }) => shaped && ["ac", "hd", "hp"].includes(key))) return undefined;
  const counted = fields.find(({ label, text }) => COUNT.test(label) && /^[1-9]\d{0,3}$/.test(text));
  const title = findTitle(`${plain(cells[nameAt] ?? "")}:`);
  return {
    title: counted ? { ...title, count: Number(counted.text) } : title,
    // A cell under no label shows that the row is out of step, so it is reported as not understood.
    fields: fields
      .filter((field, at) => at !== nameAt && field !== counted && (field.text || field.rest))
      .map((field) => (field.label ? field : { ...field, text: "", rest: field.text })),
    source: `${header}\n${line}`.trimEnd(),
  };
}

/** The paste in order, as the rows of such tables and the text around them. */
export function splitRows(paste: string): (Row | string)[] {
  const parts: (Row | string)[] = [];
  let header: Header | undefined;
  let [from, headerAt] = [0, 0];
  for (const { 0: line, index } of paste.matchAll(/[^\r\n]+/g)) {
    const next = headerOf(line);
    if (next) [header, headerAt] = [next, index];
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
