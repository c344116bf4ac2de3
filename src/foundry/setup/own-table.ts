import { type CriticalRow, throwsOf } from "../../rules/packets/critical-table/rows.ts";
import { asHtml, t } from "../core/i18n.ts";
import { changeSettings, setting } from "../core/settings.ts";
import { SYSTEM_ID } from "../core/system.ts";
import { rowsOfTable } from "../core/world-rules.ts";

/** A row in plain words, for those who open the RollTable itself. */
export type RowWording = (row: CriticalRow) => { name: string; description: string };

/** The GM's own table, whether or not it is the one in use. */
export function ownTable(): RollTable.Implementation | undefined {
  return game.tables.get(setting("criticalTableId")) ?? game.tables.find((table) => rowsOfTable(table) !== null);
}

export function ownRows(): readonly CriticalRow[] | null {
  return rowsOfTable(ownTable());
}

export function isOwnTableInUse(): boolean {
  return rowsOfTable(game.tables.get(setting("criticalTableId"))) !== null;
}

export async function useOwnTable(wanted: boolean): Promise<void> {
  await changeSettings({ criticalTableId: (wanted ? ownTable()?.id : null) ?? "" });
}

/** Makes the GM's own table or rewrites it. The engine reads the flag; the results only show it. */
export async function saveOwnTable(rows: readonly CriticalRow[], wording: RowWording): Promise<void> {
  const flags = { [SYSTEM_ID]: { rows: JSON.stringify(rows) } };
  const results = rows.map((row) => {
    const { name, description } = wording(row);
    const range: [number, number] = [row.from, row.to];
    return { type: "text" as const, name, description: asHtml(description), range, weight: throwsOf(row) };
  });
  const table = ownTable();
  if (!table) {
    const description = asHtml(t("OwnTable.description"));
    await RollTable.create({ name: t("OwnTable.name"), description, formula: "3d6", results, flags });
    return;
  }
  const old = table.results.contents.flatMap(({ id }) => id ?? []);
  await table.update({ flags });
  await table.deleteEmbeddedDocuments("TableResult", old);
  await table.createEmbeddedDocuments("TableResult", results);
}
