/** Lays rows from a spreadsheet over a class's table. `readGrid` then judges the cells. */
import { baseOf } from "../rules/base/games.ts";
import type { AcDisplay } from "../rules/mechanics/armor-class.ts";
import { MOST_LEVELS } from "../rules/sheets/entries.ts";
import type { ClassSkill } from "../rules/sheets/class-table.ts";
import {
  type Base,
  bonusFromThac0,
  chancesIn,
  type Column,
  type Grid,
  isNothing,
  readHitDiceCell,
  type Row,
  SLOT_COLUMNS,
} from "./class-grid.ts";

type Cells = readonly string[];
type Heading = Column | "level" | "thac0" | "unread";

/** `line` and `place` count from 1, in what was pasted. */
export type PasteFault =
  | { readonly problem: "empty" | "noColumns" | "noRows" }
  | {
      readonly problem: "level" | "levelSkipped" | "spare" | "twice" | "otherGame";
      readonly line: number;
      readonly place: number;
      readonly text: string;
    };

export interface Pasted {
  readonly grid: Grid;
  readonly first: number;
  readonly last: number;
  /** It gave the XP from level 1, so the table now ends where it does. */
  readonly isWhole: boolean;
}

export interface Surroundings extends Base {
  /** As the sheet shows them, which is the order of rows with no header. */
  readonly columns: readonly Column[];
  readonly acDisplay: AcDisplay;
}

const HEADINGS: readonly (readonly [Heading, RegExp])[] = [
  ["level", /^(?:class|character|exp\w*)?(?:level|lvl|lev|lv)$/],
  ["xp", /^(?:xp|exp|experience)(?:points)?(?:needed|required)?$/],
  ["hitDice", /^(?:hd|hitdi[c]?e|hp|hitpoints)(?:1?d\d+)?$/],
  ["thac0", /^thac[0o]/],
  ["attack", /^(?:(?:base)?attack(?:bonus)?|b?ab|atk|tohit)$/],
  ["death", /^(?:d|death.*|poison.*)$/],
  ["wands", /^(?:w|(?:magic)?wands?)$/],
  ["paralysis", /^(?:p|paraly.*|petrif.*|stone)$/],
  ["breath", /^(?:b|(?:dragon)?breath.*)$/],
  ["spells", /^(?:s|spells?|spells?rods?.*|rods?.*)$/],
  ["fortitude", /^fort(?:itude)?(?:save)?$/],
  ["reflex", /^ref(?:lex)?(?:save)?$/],
  ["will", /^will(?:save)?$/],
  ["turning", /^turn(?:ing|s)?(?:undead|level|as)?$/],
  ["unread", /^(?:(?:level)?title|notes?|special|features?)$/],
];
const SPELL_LEVEL = /^(?:spells?|slots?|l|level|spelllevel)?([1-9])(?:st|nd|rd|th)?(?:level)?(?:spells)?$/;
const LEVEL = /^(?:level |l)?(\d+)(?:st|nd|rd|th|\.0*)?\*?$/i;
const SAVES = new Set<Heading>([...baseOf({ base: "classic" }).saves, ...baseOf({ base: "d20" }).saves]);

function bare(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\d]/gu, "");
}

export function initialsOf(name: string): string {
  const words = name.split(/\s+/).filter((word, index) => word && (!index || word.length > 2));
  return (words.length > 1 ? words.map(([letter]) => letter).join("") : name.slice(0, 3)).toUpperCase();
}

function fixedHeading(text: string): Heading | undefined {
  return HEADINGS.find(([, pattern]) => pattern.test(bare(text)))?.[0];
}

function isHeader(cells: Cells): boolean {
  return cells.some((cell) => ![undefined, "unread"].includes(fixedHeading(cell)));
}

/** A heading that is none of the table's is a skill, unless only words are below it. A new one joins `skills`. */
function headingOf(rules: Base, text: string, below: Cells, skills: ClassSkill[]): Heading | undefined {
  const name = bare(text);
  const own = skills.findIndex((skill) => bare(skill.name) === name);
  const [, spellLevel] = SPELL_LEVEL.exec(name) ?? [];
  const known = own < 0 ? (fixedHeading(text) ?? SLOT_COLUMNS[Number(spellLevel) - 1]) : (`skill${own}` as const);
  if (known || !name) return known;
  const byInitials = skills.findIndex((skill) => bare(initialsOf(skill.name)) === name);
  if (byInitials >= 0) return `skill${byInitials}`;
  if (below.some(Boolean) && !below.some((cell) => /\d/.test(cell))) return "unread";
  const kind = below.some(chancesIn) ? "inSix" : baseOf(rules).usesDcs ? "d20" : "percent";
  return `skill${skills.push({ name: text, img: "", kind, use: "" }) - 1}`;
}

/** A table may give each level's own die, as "1d8" on every row, in place of all that it has. */
function withDiceCounted(rows: readonly Row[], first: number): Row[] {
  const dice = rows.map(({ hitDice = "" }) => readHitDiceCell(hitDice));
  const second = dice[first > 1 ? 0 : 1];
  const isEachLevels = second?.dice === 1 && second.sides !== null && !second.bonus;
  return rows.map((row, index) => {
    const { dice: count, sides, bonus } = dice[index] ?? {};
    return isEachLevels && count === 1 && sides && !bonus ? { ...row, hitDice: `${first + index}d${sides}` } : row;
  });
}

/** Where commas part the cells and nothing is quoted, "2,000" comes as two. */
function withXpWhole(cells: Cells, at: number, width: number): Cells {
  const isThousands = at >= 0 && /^\d{3}$/.test(cells[at + 1] ?? "") && /^\d{1,3}(?:,\d{3})*$/.test(cells[at] ?? "");
  if (!isThousands || cells.length <= width) return cells;
  return withXpWhole(cells.toSpliced(at, 2, `${cells[at] ?? ""},${cells[at + 1] ?? ""}`), at, width);
}

/** With no header, the first column is the level unless the Hit Dice come second. */
function usualHeadings([level = "", second = ""]: Cells, columns: readonly Column[]): Heading[] {
  return LEVEL.test(level) && level !== "0" && !/d/i.test(second) ? ["level", ...columns] : [...columns];
}

function laidOver(
  grid: Grid,
  rows: readonly Row[],
  first: number,
  skills: readonly ClassSkill[],
  mayEnd = true,
): Pasted {
  const has = (column: Column): boolean => rows.some((row) => column in row);
  const [last, isWhole] = [first + rows.length - 1, mayEnd && first === 1 && rows.length > 1 && has("xp")];
  const noSlots: Row =
    isWhole && SLOT_COLUMNS.some(has) ? Object.fromEntries(SLOT_COLUMNS.map((column) => [column, ""])) : {};
  const merged = grid.rows.slice(0, isWhole ? last : undefined);
  for (const [index, row] of withDiceCounted(rows, first).entries()) {
    const at = first - 1 + index;
    merged[at] = { ...(merged[at] ?? merged[at - 1]), ...noSlots, ...row };
  }
  return { grid: { skills, rows: merged }, first, last, isWhole };
}

/** Whatever is above the header is passed over, and so is a footnote: a line with one cell and no level. */
export function pasteRows(around: Surroundings, grid: Grid, pasted: readonly Cells[]): Pasted | PasteFault {
  const all = pasted.map((cells, index) => ({ line: index + 1, cells: cells.map((cell) => cell.trim()) }));
  const filled = all.filter(({ cells }) => cells.some(Boolean));
  if (!filled.length) return { problem: "empty" };
  const margin = Math.min(...filled.map(({ cells }) => cells.findIndex(Boolean)));
  const lines = filled
    .map(({ line, cells }) => ({ line, cells: cells.slice(margin) }))
    .filter(({ cells }) => cells.filter(Boolean).length > 1 || LEVEL.test(cells[0] ?? ""));
  const firstRow = lines.findIndex(
    ({ cells }) => !isHeader(cells) && /\d/.test(cells.slice(0, 2).join("")) && cells.some((cell) => LEVEL.test(cell)),
  );
  if (!lines.some(({ cells }) => cells.length > 1)) return { problem: "noColumns" };
  if (firstRow < 0) return { problem: "noRows" };
  const header = lines.slice(0, firstRow).findLast(({ cells }) => isHeader(cells));
  const body = lines
    .slice(header ? lines.indexOf(header) + 1 : firstRow)
    .filter(({ cells }) => cells.join() !== header?.cells.join());
  const skills = [...grid.skills];
  const below = (place: number): Cells => body.map(({ cells }) => cells[place] ?? "");
  const headings = header
    ? header.cells.map((text, place) => headingOf(around, text, below(place), skills))
    : usualHeadings(body[0]?.cells ?? [], around.columns);
  const fault = (
    problem: Extract<PasteFault, { line: number }>["problem"],
    { line, cells }: { readonly line: number; readonly cells: Cells },
    at: number,
  ): PasteFault => ({ problem, line, place: margin + at + 1, text: cells[at] ?? "" });

  const columnOf = (heading?: Heading): Heading | undefined => (heading === "thac0" ? "attack" : heading);
  for (const [at, heading] of headings.entries()) {
    if (!header || !heading || heading === "unread") continue;
    if (headings.indexOf(heading) < at) return fault("twice", header, at);
    if (SAVES.has(heading) && !around.columns.some((column) => column === heading))
      return fault("otherGame", header, at);
  }

  const width = header ? headings.length : Math.min(...body.map(({ cells }) => cells.length));
  const rows: Row[] = [];
  let first = 1;
  for (const each of body) {
    const cells = withXpWhole(each.cells, headings.indexOf("xp"), header || body.length > 1 ? width : 0);
    const [source, at] = [{ ...each, cells }, headings.indexOf("level")];
    const level = at < 0 ? first + rows.length : Number(LEVEL.exec(cells[at] ?? "")?.[1]);
    if (!(level >= 1 && level <= MOST_LEVELS)) return fault("level", source, Math.max(0, at));
    if (!rows.length) first = level;
    if (level !== first + rows.length || first > grid.rows.length + 1) return fault("levelSkipped", source, at);
    const spare = cells.findIndex((cell, place) => !headings[place] && !isNothing(cell));
    if (spare >= 0) return fault("spare", source, spare);
    const entries = headings.slice(0, header ? undefined : Math.max(width, cells.length)).flatMap((heading, place) => {
      const [column, text = ""] = [columnOf(heading), cells[place]];
      if (!column || column === "level" || column === "unread") return [];
      return [[column, heading === "thac0" ? bonusFromThac0(text, around.acDisplay) : text] as const];
    });
    rows.push(Object.fromEntries(entries));
  }
  return laidOver(grid, rows, first, skills);
}

/** A block of cells with no header, laid with its corner on one cell, as a spreadsheet would. */
export function pasteBlock(
  around: Surroundings,
  grid: Grid,
  pasted: readonly Cells[],
  level: number,
  column: Column,
): Pasted | PasteFault {
  const columns = around.columns.slice(around.columns.indexOf(column));
  const block = pasted.slice(0, pasted.findLastIndex((cells) => cells.some(Boolean)) + 1);
  const [top = []] = block;
  const isTable = block.slice(0, 3).some(isHeader) && block.some((cells) => cells.length > 1);
  if (isTable || (column === "xp" && top.length > 2 && usualHeadings(top, [])[0] === "level"))
    return pasteRows(around, grid, pasted);
  for (const [index, cells] of block.entries()) {
    const at = cells.findIndex((cell, place) => place >= columns.length && !isNothing(cell));
    if (at >= 0) return { problem: "spare", line: index + 1, place: at + 1, text: cells[at] ?? "" };
    if (level + index > MOST_LEVELS)
      return { problem: "level", line: index + 1, place: 1, text: String(level + index) };
  }
  const rows = block.map((cells): Row =>
    Object.fromEntries(columns.slice(0, cells.length).map((name, place) => [name, cells[place]?.trim()])),
  );
  return laidOver(grid, rows, level, grid.skills, false);
}
