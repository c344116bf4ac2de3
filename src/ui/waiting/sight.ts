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

/** A card that is held up need not show in the tray as well. */
export function hideInTray(ids: readonly string[]): void {
  for (const id of ids) document.querySelector(`${TRAY} [data-message-id="${id}"]`)?.classList.add("wpg-passing");
}

/** How much of the screen's right edge the sidebar takes. */
export function sidebarWidth(): number {
  return innerWidth - (document.getElementById("sidebar")?.getBoundingClientRect().left ?? innerWidth);
}
