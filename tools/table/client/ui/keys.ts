import { instances } from "../apps/application.ts";
import { showHud } from "../canvas/hud.ts";
import { onMapKey } from "../canvas/input.ts";
import { isTablesOwn, notifications } from "../html/dom.ts";
import { macroIn } from "./hotbar.ts";

function closeTopWindow(): Promise<unknown> | undefined {
  showHud(undefined);
  const open = [...instances.values()].sort(
    (a, b) => Number(a.element?.style.zIndex) - Number(b.element?.style.zIndex),
  );
  return open.at(-1)?.close();
}

/** Outside a form, Foundry keeps Space for pausing and Tab for going round the tokens. The table does neither. */
function takeForFoundry(event: KeyboardEvent): void {
  event.preventDefault();
  notifications.warn(`Foundry would have taken that ${event.key === "Tab" ? "Tab" : "Space"} for the map.`);
}

/** Hotkeys are dead while a field has the focus, or any button but the table's own. */
export async function onKey(event: KeyboardEvent): Promise<unknown> {
  const { key, target, defaultPrevented } = event;
  if (defaultPrevented || !(target instanceof HTMLElement)) return undefined;
  if (key === "Escape") return closeTopWindow();
  if (target.matches("input, textarea, select") || target.isContentEditable) return undefined;
  if (!isTablesOwn(target)) {
    if ([" ", "Tab"].includes(key) && !target.closest("form")) takeForFoundry(event);
    if (target.matches("button")) return undefined;
  }
  if (/^[1-9]$/.test(key) && !event.ctrlKey && !event.altKey && !event.metaKey) return macroIn(key)?.execute();
  return target.closest(".application, #sidebar") && key.toLowerCase() !== "t" ? undefined : onMapKey(event);
}
