import { onSettingChange } from "../../foundry/core/settings.ts";
import { refreshWindows } from "./window.ts";

/** A preset changes many settings one after another, and they are drawn together. */
const SETTLE_MS = 60;

export function keepWindowsFresh(): void {
  const refreshAll = foundry.utils.debounce(() => {
    refreshWindows("wpg-rules", "wpg-critical-tables", "wpg-welcome", "wpg-importer");
  }, SETTLE_MS);
  const refreshTables = foundry.utils.debounce(() => {
    refreshWindows("wpg-critical-tables");
  }, SETTLE_MS);
  onSettingChange(refreshAll);
  Hooks.on("canvasReady", refreshAll);
  for (const hook of ["createRollTable", "updateRollTable", "deleteRollTable", "targetToken", "controlToken"] as const)
    Hooks.on(hook, refreshTables);
}
