/** A class's table as cells of text: what its sheet shows, and what is typed or pasted into it. */
import { MAX_DICE } from "../engine/formula.ts";
import { baseOf } from "../rules/base/games.ts";
import { mirrored } from "../rules/mechanics/armor-class.ts";
import type { Rules } from "../rules/model/declared.ts";
import type { SaveName } from "../rules/model/saves.ts";
import { SPELL_LEVELS } from "../rules/sheets/actors.ts";
import type { ClassLevel, ClassSkill, ClassTable } from "../rules/sheets/class-table.ts";
import type { NumberField } from "../text/number-limits.ts";
import { readNumber } from "../text/number.ts";
import type { NumberProblem } from "../text/number-limits.ts";
import { named } from "../text/units.ts";

export type Base = Pick<Rules, "base">;

/** A skill's column is numbered from 0, and a spell level's from 1. */
export type Column = "xp" | "hitDice" | "attack" | SaveName | "turning" | `slots${number}` | `skill${number}`;

/** A cell that is missing is blank. */
export type Row = Readonly<Partial<Record<Column, string>>>;

export interface Grid {
  readonly skills: readonly ClassSkill[];
  /** From level 1. */
  readonly rows: readonly Row[];
}

export interface CellFault {
  readonly level: number;
  readonly column: Column;
  readonly text: string;
  readonly problem: NumberProblem | "hitDice" | "noHitPoints" | "firstXp" | "xpFalls" | "thac0";
}

const NONE = "—";
const DASH = /^[\s\p{Pd}−]*$/u;
/** More than this at level 1 is a THAC0. */
const BEST_FIRST_ATTACK = 9;
const SECOND_LEVEL_XP = 2000;
const MOST = 1000;

export const SLOT_COLUMNS = SPELL_LEVELS.map((level): Column => `slots${level}`);

export function skillColumns({ skills }: Pick<Grid, "skills">): Column[] {
  return skills.map((_, index): Column => `skill${index}`);
}

export function isNothing(text = ""): boolean {
  return DASH.test(text);
}

/** Those on show: spell levels that somebody has, or all the usual ones for a caster. */
export function columnsOf(rules: Base, grid: Grid, isCaster: boolean): Column[] {
  const used = SLOT_COLUMNS.findLastIndex((column) => grid.rows.some((row) => !isNothing(row[column]))) + 1;
  const slots = SLOT_COLUMNS.slice(0, Math.max(used, isCaster ? baseOf(rules).spellLevels : 0));
  return ["xp", "hitDice", "attack", ...baseOf(rules).saves, ...slots, "turning", ...skillColumns(grid)];
}

function signed(bonus: number): string {
  return bonus < 0 ? String(bonus) : `+${bonus}`;
}

function rowOf(rules: Base, skills: readonly ClassSkill[], level: ClassLevel): Row {
  const row: Partial<Record<Column, string>> = {
    xp: level.xp.toLocaleString("en"),
    hitDice: `${level.hitDice}d${level.hitDie}${level.hpBonus ? signed(level.hpBonus) : ""}`,
    attack: signed(level.attackBonus),
    turning: String(level.turning || NONE),
  };
  for (const save of baseOf(rules).saves) row[save] = (baseOf(rules).usesDcs ? signed : String)(level.saves[save] ?? 0);
  for (const [index, column] of SLOT_COLUMNS.entries())
    row[column] = level.slots[index] ? String(level.slots[index]) : NONE;
  for (const [index, { kind }] of skills.entries())
    row[`skill${index}`] = (kind === "d20" ? signed : String)(level.skills[index] ?? 0);
  return row;
}

export function gridOf(rules: Base, { skills, levels }: ClassTable): Grid {
  return { skills, rows: levels.map((level) => rowOf(rules, skills, level)) };
}

/** "9d8+2*", "d8", and with the die of the level before, "3", "5+1" and "+2". Null for anything else. */
export function readHitDiceCell(text: string): { dice: number | null; sides: number | null; bonus: number } | null {
  const plain = text
    .normalize("NFKC")
    .replace(/[\p{Pd}−]/gu, "-")
    .replace(/[\s*†]|hp/giu, "")
    .toLowerCase();
  const [whole, dice, sides, bonus] = /^(\d+)?(?:d(\d+))?([+-]\d+)?$/.exec(plain) ?? [];
  if (!whole) return null;
  return {
    dice: dice ? Number(dice) : sides ? 1 : null,
    sides: sides ? Number(sides) : null,
    bonus: Number(bonus ?? 0),
  };
}

/** The chances of "1–2" or "2 in 6"; null for any other text. */
export function chancesIn(text: string): string | null {
  const [, upTo, inSix] = /^(?:1 ?\p{Pd} ?([1-6])|([1-6])[ -]?(?:in|\/)[ -]?6)$/iu.exec(text.trim()) ?? [];
  return upTo ?? inSix ?? null;
}

/** A THAC0 as a bonus. What is no number is left for its cell to be refused. */
export function bonusFromThac0(text: string, ac: Parameters<typeof mirrored>[0]): string {
  const reading = readNumber(text, { whole: true });
  return "value" in reading ? signed(mirrored(ac, reading.value)) : text;
}

/** Reads one row, and notes its faults. */
class RowReader {
  readonly faults: CellFault[] = [];

  constructor(
    private readonly row: Row,
    private readonly level: number,
    private readonly before: ClassLevel | undefined,
  ) {}

  #refuse(column: Column, problem: CellFault["problem"]): void {
    if (!this.faults.some((fault) => fault.column === column))
      this.faults.push({ level: this.level, column, text: this.row[column] ?? "", problem });
  }

  number(column: Column, field: NumberField, text = this.row[column] ?? ""): number {
    const reading = readNumber(text.replace(/[*†]/g, ""), { whole: true, ...field });
    if ("value" in reading) return reading.value;
    this.#refuse(column, reading.problem);
    return 0;
  }

  /** A dash or a blank is none. */
  count(column: Column, field: NumberField, text = this.row[column]): number {
    return isNothing(text) ? 0 : this.number(column, field, text);
  }

  xp(): number {
    const field = { min: 0, units: { ...named("xp"), ...named("k", 1000) } };
    const xp = this.before ? this.number("xp", field) : this.count("xp", field);
    if (!this.before && xp) this.#refuse("xp", "firstXp");
    if (this.before && xp <= this.before.xp) this.#refuse("xp", "xpFalls");
    return xp;
  }

  attack(): number {
    // The bonus of "17 [+2]".
    const [, text = this.row.attack] = /^\s*\d+\s*[[(](.*)[\])]\s*$/.exec(this.row.attack ?? "") ?? [];
    const bonus = this.count("attack", { min: -MOST, max: MOST }, text?.split("/")[0]);
    if (this.before ? bonus < this.before.attackBonus : bonus > BEST_FIRST_ATTACK) this.#refuse("attack", "thac0");
    return bonus;
  }

  hitDice(): Pick<ClassLevel, "hitDice" | "hitDie" | "hpBonus"> {
    const { hitDice: had = 0, hitDie: usual = 0, hpBonus: hadBonus = 0 } = this.before ?? {};
    const read = readHitDiceCell(this.row.hitDice ?? "");
    const [hitDice, hitDie, bonus] = [read?.dice ?? had, read?.sides ?? usual, read?.bonus ?? 0];
    // A column of "+2", "+2" counts each level's, and one of "+2", "+4" the whole.
    const hpBonus = read?.dice === null && bonus <= hadBonus ? hadBonus + bonus : bonus;
    if (!read || !hitDice || hitDice > MAX_DICE || !hitDie || Math.max(hitDie, Math.abs(hpBonus)) > MOST) {
      this.#refuse("hitDice", "hitDice");
      return { hitDice: had, hitDie: usual || 1, hpBonus: hadBonus };
    }
    if (hitDice < had || (hitDice === had && hpBonus <= hadBonus)) this.#refuse("hitDice", "noHitPoints");
    return { hitDice, hitDie, hpBonus };
  }

  skill(column: Column, { kind }: ClassSkill): number {
    const text = this.row[column] ?? "";
    if (kind === "inSix") return this.count(column, { min: 0, max: 6 }, chancesIn(text) ?? text);
    return this.count(column, { min: kind === "d20" ? -MOST : 0, max: MOST, units: named("%") });
  }
}

/** The table stands only if there is no fault. */
export function readGrid(rules: Base, { skills, rows }: Grid): { table: ClassTable; faults: CellFault[] } {
  const { saves, usesDcs } = baseOf(rules);
  const [levels, faults]: [ClassLevel[], CellFault[]] = [[], []];
  for (const row of rows) {
    const read = new RowReader(row, levels.length + 1, levels.at(-1));
    const save = usesDcs ? { min: -MOST, max: MOST } : { min: 1, max: 30 };
    const level = {
      xp: read.xp(),
      ...read.hitDice(),
      attackBonus: read.attack(),
      saves: Object.fromEntries(saves.map((name) => [name, read.number(name, save)])),
      slots: SLOT_COLUMNS.map((column) => read.count(column, { min: 0, max: MOST })),
      turning: read.count("turning", { min: 0, max: MAX_DICE }),
      skills: skills.map((skill, index) => read.skill(`skill${index}`, skill)),
    };
    levels.push({ ...level, slots: level.slots.slice(0, level.slots.findLastIndex(Boolean) + 1) });
    faults.push(...read.faults);
  }
  return { table: { skills, levels }, faults };
}

/** One more level, which goes on as the last did. */
export function withLevelAdded(rules: Base, grid: Grid): Grid {
  const { skills, levels } = readGrid(rules, grid).table;
  const [last, before] = [levels.at(-1), levels.at(-2)];
  if (!last) return grid;
  const next = {
    ...last,
    xp: before ? 2 * last.xp - before.xp : SECOND_LEVEL_XP,
    hitDice: last.hitDice + (before ? last.hitDice - before.hitDice : 1),
    hpBonus: last.hpBonus + (before?.hitDice === last.hitDice ? last.hpBonus - before.hpBonus : 0),
    turning: last.turning && last.turning + 1,
  };
  return { skills, rows: [...grid.rows, rowOf(rules, skills, next)] };
}

export function withoutSkill({ skills, rows }: Grid, at: number): Grid {
  const columns = skillColumns({ skills });
  const closeUp = (row: Row): Row =>
    Object.fromEntries(columns.slice(at).map((column, index) => [column, row[`skill${at + index + 1}`] ?? ""]));
  return { skills: skills.toSpliced(at, 1), rows: rows.map((row) => ({ ...row, ...closeUp(row) })) };
}
