import { SYSTEM_ID } from "../../foundry/system.ts";
import { SelfCheckWindow } from "./self-check-window.ts";

export function registerSelfCheck(): void {
  const { title, icon } = SelfCheckWindow.DEFAULT_OPTIONS.window;
  const menu = { name: title, label: title, hint: "WPG.SelfCheck.hint", icon, type: SelfCheckWindow, restricted: true };
  game.settings.registerMenu(SYSTEM_ID, "selfCheck", menu);
}
