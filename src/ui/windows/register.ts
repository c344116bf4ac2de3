import { inBackground, t } from "../../foundry/i18n.ts";
import { onSettingChange } from "../../foundry/settings.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { CriticalTablesWindow } from "./critical-tables-window.ts";
import { ImporterWindow } from "./importer-window.ts";
import { RulesWindow } from "./rules-window.ts";
import { welcomeIfNew, WelcomeWindow } from "./welcome-window.ts";
import { openWindow, refreshWindows } from "./window.ts";

export const openRules = (): Promise<void> => openWindow(RulesWindow);
export const openCriticalTables = (): Promise<void> => openWindow(CriticalTablesWindow);
export const openImporter = (): Promise<void> => openWindow(ImporterWindow);

/** A preset changes many settings one after another, and they are drawn together. */
const SETTLE_MS = 60;

const MENUS = [
  { key: "rules", type: RulesWindow, restricted: false, isTool: true },
  { key: "criticalTables", type: CriticalTablesWindow, restricted: false, isTool: true },
  { key: "importer", type: ImporterWindow, restricted: true, isTool: false },
  { key: "welcome", type: WelcomeWindow, restricted: true, isTool: false },
];

function registerMenus(): void {
  for (const { key, type, restricted } of MENUS) {
    const { title, icon } = type.DEFAULT_OPTIONS.window;
    const hint = `WPG.WindowMenu.${key}`;
    game.settings.registerMenu(SYSTEM_ID, key, { name: title, label: title, hint, icon, type, restricted });
  }
  Hooks.on("getSceneControlButtons", (controls) => {
    const tools = controls["tokens"]?.tools ?? {};
    for (const { key, type } of MENUS.filter(({ isTool }) => isTool)) {
      const name = `wpg-${key}`;
      const { title, icon } = type.DEFAULT_OPTIONS.window;
      const onChange = (): void => {
        inBackground(openWindow(type));
      };
      tools[name] = { name, title, icon, order: Object.keys(tools).length + 1, button: true, onChange };
    }
  });
}

function addPasteButton(directory: HTMLElement): void {
  if (!game.user.isGM || directory.querySelector(".wpg-paste-button")) return;
  const icon = Object.assign(document.createElement("i"), { className: "fa-solid fa-paste", inert: true });
  const button = Object.assign(document.createElement("button"), { type: "button", className: "wpg-paste-button" });
  button.append(icon, " ", t("Importer.title"));
  button.addEventListener("click", () => {
    inBackground(openImporter());
  });
  directory.querySelector(".header-actions")?.append(button);
}

function keepWindowsFresh(): void {
  const refreshAll = foundry.utils.debounce(() => {
    refreshWindows(RulesWindow, CriticalTablesWindow, WelcomeWindow, ImporterWindow);
  }, SETTLE_MS);
  const refreshTables = foundry.utils.debounce(() => {
    refreshWindows(CriticalTablesWindow);
  }, SETTLE_MS);
  onSettingChange(refreshAll);
  Hooks.on("canvasReady", refreshAll);
  for (const hook of ["createRollTable", "updateRollTable", "deleteRollTable", "targetToken", "controlToken"] as const)
    Hooks.on(hook, refreshTables);
}

export function registerWindows(): void {
  registerMenus();
  keepWindowsFresh();
  Hooks.on("renderActorDirectory", (_directory, element) => {
    addPasteButton(element);
  });
  Hooks.once("ready", () => {
    inBackground(welcomeIfNew());
  });
}
