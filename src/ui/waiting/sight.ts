/** Foundry's tray of new messages, which fade. */
const TRAY = "#chat-notifications";

function isUncovered(card: Element): boolean {
  const { x, y, width, height } = (card.querySelector(".wpg-choices") ?? card).getBoundingClientRect();
  return width > 0 && card.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}

/** Whether a chat log shows a card's buttons just now: not shut, behind another tab, scrolled away or under a window. */
export function isInSight(id: string): boolean {
  const copies = document.querySelectorAll(`[data-message-id="${id}"] .wpg-card:not(${TRAY} *)`);
  return [...copies].some(isUncovered);
}

const trayStyle = new CSSStyleSheet();
let hidden = "";

/** A card that is held up whole need not show in the tray as well. A rule outlasts the redrawing of its message. */
export function hideInTray(ids: readonly string[]): void {
  if (ids.join() === hidden) return;
  hidden = ids.join();
  if (!document.adoptedStyleSheets.includes(trayStyle)) document.adoptedStyleSheets.push(trayStyle);
  trayStyle.replaceSync(ids.map((id) => `${TRAY} [data-message-id="${id}"] { display: none; }`).join(""));
}

/** How much of the screen's right edge the sidebar takes. */
export function sidebarWidth(): number {
  return innerWidth - (document.getElementById("sidebar")?.getBoundingClientRect().left ?? innerWidth);
}
