import { formulaText, readFormula } from "../../engine/formula.ts";
import { t, type Words } from "../../foundry/core/i18n.ts";
import { readRounds } from "../../rules/mechanics/read-rounds.ts";
import { roundsEach } from "../../rules/mechanics/rounds.ts";
import type { CriticalRow, Wound } from "../../rules/packets/critical-table/rows.ts";
import { placeText, rowText } from "../format/critical-row.ts";
import { woundsText } from "../format/wounds-text.ts";
import { signed } from "../format/numbers.ts";
import type { DraftFault } from "./table-draft.ts";

export function rangeText({ from, to }: Pick<CriticalRow, "from" | "to">): string {
  return from === to ? String(from) : `${from}–${to}`;
}

export function resultWording(row: CriticalRow): { name: string; description: string } {
  const damage = t("Criticals.bonus", { damage: signed(row.damage) });
  return {
    name: [placeText(row), damage].filter(Boolean).join(", "),
    description: [rowText(row), woundsText(row)].filter(Boolean).join(" "),
  };
}

function wordsFor({ condition, rounds }: Wound): Words {
  const reading = readFormula(rounds);
  const advice =
    reading.ok || reading.problem === "unreadable" ? t("TableEditor.tryRounds") : t(`Formula.${reading.problem}`);
  return { wound: t(`Condition.${condition}`), rounds, advice };
}

/** A sentence for each fault, with the totals of one gap or overlap told together. */
export function faultTexts(faults: readonly DraftFault[]): string[] {
  const runs: (DraftFault & { from: number; to: number })[] = [];
  for (const each of faults) {
    const total = each.total ?? 0;
    const last = runs.at(-1);
    if (total && last?.fault === each.fault && last.to === total - 1 && last.rows.join() === each.rows.join())
      last.to = total;
    else runs.push({ ...each, from: total, to: total });
  }
  return runs.map(({ fault, rows, ...more }) =>
    t(`TableEditor.fault.${rows.length ? fault : "empty"}`, {
      ...("wound" in more && wordsFor(more.wound)),
      totals: rangeText(more),
      rows: t(rows.length > 1 ? "TableEditor.manyRows" : "TableEditor.oneRow", { rows: rows.join(", ") }),
    }),
  );
}

/** What `1 minute` or `1d4 hours` comes to; blank for what is in rounds already. */
export function inRoundsText(rounds: string): string {
  const formula = readRounds(rounds)?.formula;
  const each = formula ? roundsEach(formula, "wound") : 1;
  if (!formula || each === 1) return "";
  const amount = formulaText(formula);
  const count = /^\d+$/.test(amount) ? (Number(amount) * each).toLocaleString() : `(${amount}) × ${each}`;
  return t("TableEditor.inRounds", { count });
}
