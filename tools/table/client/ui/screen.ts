import { refreshBoard, viewScene } from "../canvas/board.ts";
import { refreshHud } from "../canvas/hud.ts";
import { listenToBoard } from "../canvas/input.ts";
import { Hooks } from "../core/hooks.ts";
import { i18n } from "../core/i18n.ts";
import { generation } from "../core/session.ts";
import { Scene } from "../documents/scene.ts";
import { currentUser, User } from "../documents/user.ts";
import { attempt, coalesced, iconButton, on, part, refill } from "../html/dom.ts";
import { openDocument } from "../sheets/pack-window.ts";
import { refreshSheets } from "../sheets/sheets.ts";
import { type Change, watchers } from "../store/changes.ts";
import { collection } from "../store/collections.ts";
import { buildChat, popOutChat, refreshChat } from "./chat.ts";
import { rollCommand } from "./chat-input.ts";
import { DIRECTORIES, drawCompendia, drawDirectory, type Listed } from "./directories.ts";
import { drawHotbar } from "./hotbar.ts";
import { onKey } from "./keys.ts";
import { drawSettings } from "./settings-tab.ts";
import { buildSidebar } from "./sidebar.ts";
import { tracker, uiClasses } from "./tracker.ts";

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
  const others = collection(User)
    .filter((user) => user.active && !user.isSelf)
    .map(({ name }) => name);
  part("players").textContent =
    `${currentUser().name} (v${generation()})${others.length > 0 ? `, with ${others.join(", ")}` : ""}`;
}

/** Once for a whole write, however many documents it has. */
const relist = new Map<string, () => void>(
  LISTED.map((type) => [
    type,
    coalesced(() => {
      drawDirectory(type);
    }),
  ]),
);

function drawTracker(): void {
  attempt(() => tracker.value.render());
}

function refreshPanels({ action, document, changes }: Change): void {
  const type = document.documentName;
  const isRelisted =
    action !== "update" || ["name", "img", "folder", "ownership", "active"].some((key) => key in changes);
  if (IN_TRACKER.includes(type)) {
    drawTracker();
    refreshHud();
  }
  if (type === "Macro" || type === "User") drawHotbar();
  if (type === "Setting") drawSettings();
  if (!document.parent && isRelisted) relist.get(type)?.();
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
  tracker.fill(new uiClasses.combat());
  buildSidebar({ chat: popOutChat, combat: () => tracker.value.renderPopout() });
  for (const watcher of [refreshBoard, refreshChat, refreshSheets, refreshPanels]) watchers.add(watcher);
  Hooks.on("userConnected", drawPlayers);
  Hooks.on("canvasReady", drawTracker);
  on(document.documentElement, "keydown", onKey);
  on(document.body, "click", onLinkClick);
  on(document.body, "pointerover", showTooltip);
  listenToBoard();

  for (const draw of [drawPlayers, drawSceneControls, drawHotbar, drawCompendia, drawSettings, drawTracker]) draw();
  LISTED.forEach(drawDirectory);
  await buildChat();
  viewScene(collection(Scene).find((scene) => scene.active));
}
