import { strict, unsupported } from "../core/strict.ts";
import { h, iconButton, on, part, refill } from "../html/dom.ts";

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

/** Foundry starts with it collapsed, at every load. */
const state = { tab: "chat", expanded: false };

export const isShowing = (tab: string): boolean => state.expanded && state.tab === tab;

function show(changes: Partial<typeof state>): void {
  Object.assign(state, changes);
  for (const [id] of TABS) {
    part(id).hidden = !isShowing(id);
    part(`${id}-tab`).ariaPressed = String(isShowing(id));
  }
  part("sidebar-toggle").ariaExpanded = String(state.expanded);
  part("chat-notifications").hidden = isShowing("chat");
  document.body.classList.toggle("sidebar-expanded", state.expanded);
}

export const sidebar = strict("ui.sidebar", {
  expand(): void {
    show({ expanded: true });
  },
  /** Unlike a click on the tab, this leaves a collapsed sidebar collapsed. */
  changeTab(tab: string, group: string): void {
    if (group !== "primary" || !TABS.some(([id]) => id === tab)) unsupported(`sidebar tab "${tab}" in "${group}"`);
    show({ tab });
  },
});

/** A right click on a tab opens it as a window, if `popouts` has a way to. */
export function buildSidebar(popouts: Partial<Record<string, () => unknown>>): void {
  const buttons = TABS.map(([tab, label, glyph]) => {
    const open = show.bind(undefined, { tab, expanded: true });
    return on(iconButton(label, glyph, open, { id: `${tab}-tab`, "data-tab": tab }), "contextmenu", (event) => {
      event.preventDefault();
      return popouts[tab]?.();
    });
  });
  const toggle = (): void => {
    show({ expanded: !state.expanded });
  };
  const toggler = iconButton("Open or shut the sidebar", "caret-left", toggle, { id: "sidebar-toggle" });
  const panels = TABS.map(([id, label]) =>
    h("section", { id, class: `sidebar-tab ${id}-sidebar`, "aria-label": label }),
  );
  refill(part("sidebar"), h("nav", { id: "sidebar-tabs", "aria-label": "Sidebar" }, ...buttons, toggler), ...panels);
  show({});
}
