import { t } from "../../../foundry/core/i18n.ts";
import { worldRules } from "../../../foundry/core/world-rules.ts";
import { sheetOf } from "../../../foundry/data/sheets.ts";
import { CHECK_KINDS } from "../../../rules/model/intent.ts";
import { topLevelOf } from "../../../rules/sheets/class-of.ts";
import { SKILL_USES } from "../../../rules/sheets/items.ts";
import { columnsOf, type Grid, isNothing, readGrid } from "../../../written/class-grid.ts";
import { initialsOf } from "../../../written/class-paste.ts";
import type { ClassTableView } from "../../contexts/class-table.ts";
import { choices, fieldsOf } from "../views/fields.ts";
import { noteOf } from "../views/rows.ts";
import type { TableDraft } from "./table-draft.ts";
import { cellFaultText, cellName, columnWords } from "./table-words.ts";

const MOST_FAULTS = 3;

function skillViews({ skills }: Grid): ClassTableView["skills"] {
  const field = fieldsOf({ skills }, true);
  return skills.map(({ name }, index) => {
    const about = (key: string): { spoken: string } => ({
      spoken: t("Sheet.about", { label: t(`Sheet.field.${key}`), name }),
    });
    return {
      fields: [
        field(`skills.${index}.name`, about("name")),
        field(`skills.${index}.kind`, { ...about("kind"), ...choices("check", CHECK_KINDS) }),
        field(`skills.${index}.use`, { ...about("use"), ...choices("use", SKILL_USES) }),
      ],
      remove: t("Sheet.remove", { name }),
    };
  });
}

export function tableView(
  draft: TableDraft,
  canEdit: boolean,
): Omit<ClassTableView, "done" | "pasted" | "pasteProblem"> {
  const [rules, { item, data }, { grid }] = [worldRules(), draft, draft.now];
  const { faults } = readGrid(rules, grid);
  const shown = columnsOf(rules, grid, data.caster !== "")
    .filter((key) => canEdit || grid.rows.some((row) => !isNothing(row[key])))
    .map((key) => ({ key, ...columnWords(grid, key) }));
  const columns = shown.map((column, index) => ({ ...column, starts: column.group !== shown[index - 1]?.group }));
  const starts = columns.flatMap(({ starts }, index) => (starts ? index : []));
  const owner = item.actor && sheetOf(item.actor).system;
  const top = topLevelOf(rules, data);
  const more = faults.length - MOST_FAULTS;
  return {
    canEdit,
    canCopy: game.user.isGM && Boolean(item.pack ?? item.actor),
    aside: noteOf(t(`Class.tableFor.${rules.base}`), top > grid.rows.length && t("Class.goesOn", { top })),
    groups: starts.map((at, index) => ({
      label: columns[at]?.group ?? "",
      span: (starts[index + 1] ?? columns.length) - at,
    })),
    columns,
    rows: grid.rows.map((row, index) => ({
      level: index + 1,
      isOwners: owner !== null && "level" in owner && owner.level === index + 1,
      cells: columns.map(({ key, starts }) => ({
        key,
        starts,
        text: row[key] ?? "",
        spoken: cellName(grid, index + 1, key),
        isFaulty: faults.some(({ level, column }) => level === index + 1 && column === key),
        isNew: !isNothing(row[key]) && row[key] !== grid.rows[index - 1]?.[key],
      })),
    })),
    legend: noteOf(...grid.skills.map(({ name }) => `${initialsOf(name)} ${name}`.replaceAll(" ", "\u00a0"))),
    skills: skillViews(grid),
    faults: [
      ...faults.slice(0, MOST_FAULTS).map((fault) => cellFaultText(grid, fault)),
      ...(more > 0 ? [t("Class.moreFaults", { count: more })] : []),
    ],
    pasteOrder: [t("Sheet.field.level"), ...columns.map(({ short }) => short)].join(", "),
  };
}
