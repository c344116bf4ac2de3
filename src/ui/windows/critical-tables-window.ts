import { t, warn } from "../../foundry/core/i18n.ts";
import { setting } from "../../foundry/core/settings.ts";
import { worldRules } from "../../foundry/core/world-rules.ts";
import { isOwnTableInUse, ownRows, ownTable, saveOwnTable, useOwnTable } from "../../foundry/setup/own-table.ts";
import { targetedOrSelected } from "../../foundry/world/targets.ts";
import { CRITICAL_ROWS } from "../../rules/packets/critical-table/rows.ts";
import { attempt } from "../commands/attempt.ts";
import type { CriticalTablesView } from "../contexts/critical-tables.ts";
import { templatePath, type WindowViewOf } from "../rendering/templates.ts";
import { gradesView, rowsView } from "./critical-tables-view.ts";
import { TableEditor } from "./table-editor.ts";
import { resultWording } from "./table-wording.ts";
import { type Commands, openWindow, SetupWindow } from "./window.ts";

/** `total` picks a row; null rolls for one. */
async function strike(total: number | null): Promise<void> {
  const participants = targetedOrSelected();
  if (!participants.length) warn(t("Criticals.noVictim"));
  for (const { id } of participants) await attempt({ do: "tableRow", target: id, total });
}

async function copyShippedTable(): Promise<void> {
  await saveOwnTable(CRITICAL_ROWS, resultWording);
  await useOwnTable(true);
  await openWindow(TableEditor);
}

const PARTS = {
  tables: { template: templatePath("windows/critical-tables"), scrollable: [".wpg-scroll"] },
};

/** The table in use and the grades of fumble and critical, each with its chance. */
export class CriticalTablesWindow extends SetupWindow<WindowViewOf<typeof PARTS>> {
  static override DEFAULT_OPTIONS = {
    id: "wpg-critical-tables",
    classes: ["wpg-critical-tables"],
    window: { title: "WPG.Criticals.title", icon: "fa-solid fa-skull", resizable: true },
    position: { width: 800, height: 800 },
  };

  static override PARTS = PARTS;

  protected readonly commands: Commands = {
    roll: () => this.once(() => strike(null)),
    pick: (total) => this.once(() => strike(Number(total))),
    use: (which) => useOwnTable(which === "own"),
    copy: () => this.once(copyShippedTable),
    edit: () => openWindow(TableEditor),
  };

  protected view(): CriticalTablesView {
    const rules = worldRules();
    const isOwn = isOwnTableInUse();
    return {
      ...rowsView(rules),
      ...gradesView(rules),
      isOwn,
      isGone: !isOwn && setting("criticalTableId") !== "",
      hasOwn: ownRows() !== null,
      name: isOwn ? ownTable()?.name : t("Criticals.shippedName"),
      victims: targetedOrSelected()
        .map(({ token, actor }) => (token ?? actor).name)
        .join(", "),
    };
  }
}
