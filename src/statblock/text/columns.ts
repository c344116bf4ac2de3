import { labelAt } from "./labels.ts";
import type { Mark } from "./scan.ts";

const MOST_COLUMNS = 8;
const HEADER_LINES = 2;
const LONGEST_HEADER = 600;

function cellsAfter(layout: string, mark: Mark | undefined): string[] {
  const line = mark ? (/^[^\n\f]*/.exec(layout.slice(mark.valueStart, mark.valueStart + 1000))?.[0] ?? "") : "";
  return line.split("\t");
}

/** When creatures stand side by side in a table, the text of each column with the labels before it. */
export function splitColumns(layout: string, marks: readonly Mark[], end: number): string[] {
  const [hitDice = [], armor = []] = ["hd", "ac"].map((key) =>
    cellsAfter(
      layout,
      marks.find((mark) => mark.key === key),
    ),
  );
  const columns = hitDice.length;
  const numeric = [...hitDice, ...armor].every((cell) => /^-?\d/.test(cell));
  const start = marks.find(({ label }) => label)?.start ?? 0;
  if (columns < 2 || columns > MOST_COLUMNS || armor.length !== columns || !numeric) return [];

  const rowsOf = (text: string): string[][] => text.split(/[\n\f]/).map((line) => line.split("\t"));
  const above = rowsOf(layout.slice(Math.max(0, start - LONGEST_HEADER), start).trimEnd()).slice(-HEADER_LINES);
  // The last row of the table before is no header of this one.
  const isHeader = (cells: string[]): boolean =>
    cells.length === columns || (cells.length > columns && !labelAt(cells[0] ?? "", 0));
  const lastLine = /^[^\n\f]*/.exec(layout.slice(end, end + 1000))?.[0] ?? "";
  const rows = [...above.filter(isHeader), ...rowsOf(layout.slice(start, end) + lastLine)];
  return hitDice.map((_, column) => {
    const own = (cells: string[]): string[] =>
      cells.length < columns ? cells : [...cells.slice(0, -columns), cells.at(column - columns) ?? ""];
    return rows.map((cells) => own(cells).join(" ")).join("\n");
  });
}
