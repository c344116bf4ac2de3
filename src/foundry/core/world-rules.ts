import * as v from "valibot";
import { RulesSchema } from "../../rules/game/settings.ts";
import type { Rules } from "../../rules/model/declared.ts";
import { CRITICAL_ROWS, type CriticalRow } from "../../rules/packets/critical-table/rows.ts";
import { t, warn } from "./i18n.ts";
import { onSettingChange, RuleSettingsSchema, setting } from "./settings.ts";
import { readStoredJson } from "./stored-json.ts";
import { SYSTEM_ID } from "./system.ts";

let remembered: Rules | null = null;

/** The rows of a GM's own table; null if it is not one that the engine can use. */
export function rowsOfTable(table: RollTable.Implementation | undefined): readonly CriticalRow[] | null {
  return readStoredJson(RulesSchema.entries.criticalRows, table?.getFlag(SYSTEM_ID, "rows"));
}

/** The table is found by id, so it can be renamed. If it has gone, the shipped one is used and the GM is told. */
function criticalRows(): readonly CriticalRow[] {
  const id = setting("criticalTableId");
  const own = id ? rowsOfTable(game.tables.get(id)) : null;
  if (id && !own && game.user.isGM) warn(t("Notice.tableGone"));
  return own ?? CRITICAL_ROWS;
}

/** The rules that this world plays by. */
export function worldRules(): Rules {
  const keys = v.keyof(RuleSettingsSchema).options;
  return (remembered ??= v.parse(RulesSchema, {
    ...Object.fromEntries(keys.map((key) => [key, setting(key)])),
    criticalRows: criticalRows(),
  }));
}

export function watchRules(): void {
  onSettingChange(() => (remembered = null));
  const onTable = (table: RollTable.Implementation): void => {
    if (table.id !== setting("criticalTableId")) return;
    remembered = null;
    worldRules();
  };
  Hooks.on("createRollTable", onTable);
  Hooks.on("updateRollTable", onTable);
  Hooks.on("deleteRollTable", onTable);
}
