import { inform, t } from "../../foundry/i18n.ts";
import { adoptHouseRules, worldHouseRules } from "../../foundry/setup/house-rules.ts";
import { ownRows } from "../../foundry/setup/own-table.ts";
import { type HouseRules, MOST_FILE_BYTES, readRulesFile, writeRulesFile } from "../../foundry/setup/rules-file.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { agrees } from "../commands/dialogs.ts";
import { faultTexts, resultWording } from "./table-wording.ts";

export function exportRules(): void {
  foundry.utils.saveDataToFile(writeRulesFile(worldHouseRules()), "application/json", `${SYSTEM_ID}-rules.json`);
}

async function mayReplaceTable({ ownTable }: HouseRules): Promise<boolean> {
  const held = ownRows();
  if (!ownTable || !held || JSON.stringify(held) === JSON.stringify(ownTable.rows)) return true;
  return agrees(t("Rules.import"), t("Rules.file.replaceTable"));
}

/** Gives the lines that say why the file was refused; none if it was not. */
export async function importRules(file: File): Promise<string[]> {
  const reading = readRulesFile(new Uint8Array(await file.slice(0, MOST_FILE_BYTES + 1).arrayBuffer()));
  if (!reading.ok) {
    const causes =
      reading.problem === "table"
        ? faultTexts(reading.faults)
        : [t(`Rules.file.problem.${reading.problem}`, { detail: reading.detail })];
    return [t("Rules.file.refused", { name: file.name }), ...causes];
  }
  if (await mayReplaceTable(reading.rules)) {
    await adoptHouseRules(reading.rules, resultWording);
    inform(t("Rules.file.imported", { name: file.name }));
  }
  return [];
}
