import { Hooks } from "../api/hooks.ts";
import { i18n } from "../api/i18n.ts";
import { instances } from "../apps/application.ts";
import { openDocument } from "../apps/pack-window.ts";
import { refreshSheets } from "../apps/sheets.ts";
import { refreshBoard, viewScene } from "../canvas/board.ts";
import { refreshHud, showHud } from "../canvas/hud.ts";
import { listenToBoard, onMapKey } from "../canvas/input.ts";
import { type Change, collection, currentUser, generation, table } from "../state.ts";
import { rollCommand } from "./chat-input.ts";
import { buildChat, refreshChat } from "./chat.ts";
import { DIRECTORIES, drawCompendia, drawDirectory, type Listed } from "./directories.ts";
import { h, iconButton, on, part, refill } from "./dom.ts";
import { drawHotbar, macroIn } from "./hotbar.ts";
import { drawSettings } from "./settings-tab.ts";
import { tracker } from "./tracker.ts";

const TABS = [
  ["chat", "Chat", "comments"],
  ["combat", "Combat", "shield-halved"],
  ["scenes", "Scenes", "map"],
  ["actors", "Actors", "user"],
  ["items", "Items", "suitcase"],
  ["journal", "Journal", "book-open"],
  ["tables", "Tables", "table-list"],
  ["macros", "Macros", "code"],
  ["compendium", "Compendia", "book-atlas"],
  ["settings", "Settings", "gears"],
] as const;
const LISTED = Object.keys(DIRECTORIES) as Listed[];
const IN_TRACKER = ["Combat", "Combatant", "Token", "Actor", "ActiveEffect", "Scene"];

interface Tool {
  name: string;
  title: string;
  icon: string;
  visible?: boolean;
  button?: boolean;
  onChange?: (event: Event, active: boolean) => unknown;
}

function showTab(shown: string): void {
  for (const [id] of TABS) {
    part(id).hidden = id !== shown;
    part(`${id}-tab`).ariaPressed = String(id === shown);
  }
}

function buildSidebar(): void {
  const buttons = TABS.map(([id, label, glyph]) =>
    iconButton(label, glyph, showTab.bind(undefined, id), { id: `${id}-tab`, "data-tab": id }),
  );
  const panels = TABS.map(([id, label]) =>
    h("section", { id, class: `sidebar-tab ${id}-sidebar`, "aria-label": label }),
  );
  refill(part("sidebar"), h("nav", { id: "sidebar-tabs", "aria-label": "Sidebar" }, ...buttons), ...panels);
  showTab("chat");
}

function drawSceneControls(): void {
  const tools: Record<string, Tool> = {};
  Hooks.callAll("getSceneControlButtons", { tokens: { name: "tokens", tools } });
  const buttons = Object.values(tools)
    .filter((tool) => tool.button && tool.visible !== false)
    .map((tool) =>
      iconButton(i18n.localize(tool.title), tool.icon, () => tool.onChange?.(new Event("change"), true), {
        "data-tool": tool.name,
      }),
    );
  refill(part("scene-controls"), ...buttons);
}

function drawPlayers(): void {
  const others = collection("User")
    .filter((user) => user.active && !user.isSelf)
    .map(({ name }) => name);
  part("players").textContent =
    `${currentUser().name} (v${generation()})${others.length > 0 ? `, with ${others.join(", ")}` : ""}`;
}

function refreshPanels({ action, document, changes }: Change): void {
  const type = document.documentName;
  const isRelisted =
    action !== "update" || ["name", "img", "folder", "ownership", "active"].some((key) => key in changes);
  if (IN_TRACKER.includes(type)) {
    tracker.render();
    refreshHud();
  }
  if (type === "Macro" || type === "User") drawHotbar();
  if (type === "Setting") drawSettings();
  if (!document.parent && isRelisted) LISTED.filter((listed) => listed === type).forEach(drawDirectory);
}

async function onKey(event: KeyboardEvent): Promise<unknown> {
  const { key, target, defaultPrevented } = event;
  if (defaultPrevented || !(target instanceof HTMLElement)) return undefined;
  if (key === "Escape") {
    showHud(undefined);
    const open = [...instances.values()].sort(
      (a, b) => Number(a.element?.style.zIndex) - Number(b.element?.style.zIndex),
    );
    return open.at(-1)?.close();
  }
  if (target.matches("input, textarea, select") || target.isContentEditable) return undefined;
  if (/^[1-9]$/.test(key) && !event.ctrlKey && !event.altKey && !event.metaKey) return macroIn(key)?.execute();
  return target.closest(".application, #sidebar") && key.toLowerCase() !== "t" ? undefined : onMapKey(event);
}

function onLinkClick(event: MouseEvent): Promise<unknown> | undefined {
  const link =
    event.target instanceof Element ? event.target.closest<HTMLElement>("a.content-link, a.inline-roll") : null;
  if (!link) return undefined;
  event.preventDefault();
  const { uuid, command = "/r", formula = "", flavor = "" } = link.dataset;
  return uuid ? openDocument(uuid) : rollCommand(command, formula, flavor);
}

function showTooltip({ target }: PointerEvent): void {
  const element = target instanceof Element ? target.closest<HTMLElement>("[data-tooltip], [data-tooltip-text]") : null;
  if (!element) return;
  const { tooltip, tooltipText } = element.dataset;
  element.title = tooltipText ?? (tooltip ? i18n.localize(tooltip) : (element.ariaLabel ?? ""));
}

export async function buildScreen(): Promise<void> {
  buildSidebar();
  for (const watcher of [refreshBoard, refreshChat, refreshSheets, refreshPanels]) table.watchers.add(watcher);
  table.viewScene = viewScene;
  Hooks.on("userConnected", drawPlayers);
  Hooks.on("canvasReady", tracker.render);
  on(document.body, "keydown", onKey);
  on(document.body, "click", onLinkClick);
  on(document.body, "pointerover", showTooltip);
  listenToBoard();

  for (const draw of [drawPlayers, drawSceneControls, drawHotbar, drawCompendia, drawSettings, tracker.render]) draw();
  LISTED.forEach(drawDirectory);
  await buildChat();
  viewScene(collection("Scene").find((scene) => scene.active));
}
