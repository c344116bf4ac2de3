import { t } from "../../../foundry/core/i18n.ts";
import { SAVE_NAMES } from "../../../rules/model/saves.ts";
import { type CellFault, type Column, type Grid, SLOT_COLUMNS, skillColumns } from "../../../written/class-grid.ts";
import { initialsOf, type Pasted, type PasteFault } from "../../../written/class-paste.ts";
import { numberProblemText } from "../../format/number-problem.ts";
import { listed } from "../../format/words.ts";

const LONGEST_QUOTE = 30;

export interface ColumnWords {
  readonly label: string;
  readonly short: string;
  /** Blank for one that stands alone. */
  readonly group: string;
}

export function columnWords(grid: Grid, column: Column): ColumnWords {
  const skill = grid.skills[skillColumns(grid).indexOf(column)];
  if (skill) return { label: skill.name, short: initialsOf(skill.name), group: t("Sheet.list.skill") };
  const level = SLOT_COLUMNS.indexOf(column) + 1;
  if (level) return { label: t("Entry.slots", { level }), short: String(level), group: t("Class.slots") };
  const short = t(`Class.short.${column}`);
  return SAVE_NAMES.some((save) => save === column)
    ? { label: t(`Save.${column}`), short, group: t("Sheet.group.saves") }
    : { label: t(`Class.column.${column}`), short, group: "" };
}

export function cellName(grid: Grid, level: number, column: Column): string {
  return t("Class.cell", { level, column: columnWords(grid, column).label });
}

export function cellFaultText(grid: Grid, { level, column, text, problem }: CellFault): string {
  const label = cellName(grid, level, column);
  if (typeof problem !== "string") return numberProblemText(problem, text, label);
  return t("Number.refused", { label, reason: t(`Class.fault.${problem}`, { text: text.slice(0, LONGEST_QUOTE) }) });
}

export function pasteFaultText(fault: PasteFault): string {
  const words = "line" in fault ? { ...fault, text: fault.text.slice(0, LONGEST_QUOTE) } : {};
  return t(`Class.paste.${fault.problem}`, words);
}

export function pastedText(before: Grid, { grid, first, last, isWhole }: Pasted): string {
  const skills = grid.skills.slice(before.skills.length).map(({ name }) => name);
  return [
    t(first === last ? "Class.pastedOne" : "Class.pasted", { first, last }),
    ...(isWhole ? [t("Class.endsThere")] : []),
    ...(skills.length ? [t("Class.newSkills", { names: listed(skills) })] : []),
  ].join(" ");
}
