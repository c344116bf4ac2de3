import { t } from "../../foundry/core/i18n.ts";
import type { Rules } from "../../rules/model/declared.ts";
import { type CriticalRow, throwsOf } from "../../rules/packets/critical-table/rows.ts";
import { WEAPON_SAVE } from "../../rules/packets/fumbles.ts";
import { CRITICAL_GRADES, FUMBLE_GRADES, GRADED_NEEDS } from "../../rules/packets/roll-to-hit.ts";
import type { CriticalRowsView, GradesView, GradeView } from "../contexts/critical-tables.ts";
import { placeText, rowText } from "../format/critical-row.ts";
import { woundsText } from "../format/wounds-text.ts";
import { signed } from "../format/numbers.ts";
import { fixedPercent, gradeChance, isFatal, isMaiming, oneIn, TABLE_THROWS, tableChance } from "./chances.ts";
import { rangeText } from "./table-wording.ts";

const SEVERITIES = ["fatal", "maiming", "passing", "none"] as const;

function severityOf(row: CriticalRow): (typeof SEVERITIES)[number] {
  if (isFatal(row)) return "fatal";
  return isMaiming(row) ? "maiming" : row.wounds.length ? "passing" : "none";
}

export function rowsView({ criticalRows, criticalTable, criticals }: Rules): CriticalRowsView {
  const likeliest = Math.max(...criticalRows.map(throwsOf));
  return {
    isIdle: !criticalTable || criticals !== "graded",
    shares: SEVERITIES.map((severity) => ({
      severity,
      label: t(`Criticals.severity.${severity}`),
      chance: fixedPercent(tableChance(criticalRows.filter((row) => severityOf(row) === severity))),
    })),
    rows: criticalRows
      .toSorted((a, b) => a.from - b.from)
      .map((row) => ({
        total: row.from,
        range: rangeText(row),
        severity: severityOf(row),
        chance: fixedPercent(tableChance([row])),
        throws: `${throwsOf(row)}/${TABLE_THROWS}`,
        bar: fixedPercent(throwsOf(row) / likeliest),
        place: placeText(row),
        damage: signed(row.damage),
        wounds: row.wounds.map((wound) => ({
          text: woundsText({ wounds: [wound] }),
          hint: t(`ConditionHint.${wound.condition}`),
        })),
        narration: rowText(row),
      })),
  };
}

function grade(natural: number, face: number, result: string): GradeView {
  const chance = gradeChance(natural, face);
  return { face, result, chance: fixedPercent(chance), odds: t("Criticals.oneIn", { count: oneIn(chance) }) };
}

export function gradesView({ rollToHit, fumbles, criticalTable, criticals }: Rules): GradesView {
  const mishaps = Object.entries(FUMBLE_GRADES).toReversed();
  const tops = (face: number): boolean => criticalTable && face === Math.max(...CRITICAL_GRADES);
  return {
    grades: [
      {
        title: t("Criticals.fumbles"),
        hint: t("Criticals.fumblesHint"),
        isIdle: !rollToHit,
        rows: mishaps.map(([face, mishap]) =>
          grade(
            1,
            Number(face),
            t(`Criticals.mishap.${fumbles && mishap === "break" ? "save" : mishap}`, { save: WEAPON_SAVE }),
          ),
        ),
      },
      {
        title: t("Criticals.graded"),
        hint: t("Criticals.gradedHint", { needed: GRADED_NEEDS }),
        isIdle: !rollToHit || criticals !== "graded",
        rows: CRITICAL_GRADES.map((face) =>
          grade(20, face, tops(face) ? t("Criticals.toTable") : t("Criticals.bonus", { damage: signed(face) })),
        ),
      },
    ],
  };
}
