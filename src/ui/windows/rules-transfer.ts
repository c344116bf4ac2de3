import { hasString, inBackground, inform, t } from "../../foundry/core/i18n.ts";
import { SYSTEM_ID } from "../../foundry/core/system.ts";
import { adoptHouseRules, changeChoices, worldHouseRules } from "../../foundry/setup/house-rules.ts";
import { ownRows } from "../../foundry/setup/own-table.ts";
import type { FileNotes } from "../../foundry/setup/rules-file.ts";
import { type Choices, type HouseRules, writeRulesFile } from "../../foundry/setup/rules-format.ts";
import { RULEBOOK } from "../../rules/game/rulebook.ts";
import { clockFaults } from "../../rules/packets/critical-table/clock-faults.ts";
import type { ImportNews } from "../contexts/windows.ts";
import { agrees } from "../dialogs/dialogs.ts";
import { faultTexts, resultWording } from "./table-wording.ts";

const MOST_LISTED = 12;

export function exportRules(): void {
  foundry.utils.saveDataToFile(writeRulesFile(worldHouseRules()), "application/json", `${SYSTEM_ID}-rules.json`);
}

async function mayReplaceTable({ ownTable }: HouseRules): Promise<boolean> {
  const held = ownRows();
  if (!ownTable || !held || JSON.stringify(held) === JSON.stringify(ownTable.rows)) return true;
  return agrees(t("Rules.import"), t("Rules.file.replaceTable"));
}

/** A setting by its name in the window, with the value that it now has; anything else by its path in the file. */
function filledText(path: string, settings: Choices): string {
  const key = path.replace(/^settings\./, "");
  if (!hasString(`Setting.${key}.name`)) return path;
  const value: unknown = Reflect.get(settings, key);
  const choice =
    typeof value === "string" ? t(`Setting.${key}.options.${value}`) : t(value ? "Rules.file.on" : "Rules.file.off");
  return t("Rules.file.setting", { name: t(`Setting.${key}.name`), choice });
}

function noteTexts({ filled, repeats, undecoded }: FileNotes, { settings }: HouseRules): string[] {
  const listed = filled.slice(0, MOST_LISTED).map((path) => filledText(path, settings));
  if (filled.length > MOST_LISTED) listed.push(t("Rules.file.more", { count: filled.length - MOST_LISTED }));
  return [
    ...(listed.length ? [t("Rules.file.filled", { fields: listed.join(", ") })] : []),
    ...repeats.slice(0, MOST_LISTED).map((repeat) => t("Rules.file.repeat", { ...repeat })),
    ...undecoded.map((character) => t("Rules.file.undecoded", { ...character })),
  ];
}

export async function importRules(file: File): Promise<ImportNews | null> {
  // Fetched only now, since what tells one encoding from another is larger than the rest of the system.
  const { MOST_FILE_BYTES, readRulesFile } = await import("../../foundry/setup/rules-file.ts");
  const reading = readRulesFile(new Uint8Array(await file.slice(0, MOST_FILE_BYTES + 1).arrayBuffer()));
  if (!reading.ok) {
    const causes =
      reading.problem === "table"
        ? faultTexts(reading.faults)
        : [t(`Rules.file.problem.${reading.problem}`, { detail: reading.detail })];
    return { refused: true, lines: [t("Rules.file.refused", { name: file.name }), ...causes] };
  }
  const { settings, ownTable } = reading.rules;
  const faults = clockFaults(RULEBOOK, ownTable?.rows ?? []);
  if (ownTable && faults.length) {
    // Release 1 saved such tables, so the file is not refused for one.
    await changeChoices(() => settings);
    const { mendTable } = await import("./table-editor.ts");
    inBackground(mendTable(ownTable.rows));
    const lines = [t("Rules.file.tableHeld", { name: file.name }), ...faultTexts(faults).slice(0, MOST_LISTED)];
    return { refused: true, lines: [...lines, ...noteTexts(reading, reading.rules)] };
  }
  if (!(await mayReplaceTable(reading.rules))) return null;
  await adoptHouseRules(reading.rules, resultWording);
  const imported = t("Rules.file.imported", { name: file.name });
  inform(imported);
  const notes = noteTexts(reading, reading.rules);
  return notes.length ? { refused: false, lines: [imported, ...notes] } : null;
}
