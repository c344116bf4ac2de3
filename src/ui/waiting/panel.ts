import { inBackground, t } from "../../foundry/core/i18n.ts";
import { cardOf } from "../../foundry/cards/card.ts";
import { drawCard } from "../cards/draw.ts";
import type { Call } from "./attention.ts";
import { sidebarWidth } from "./sight.ts";

function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  fields: Partial<HTMLElementTagNameMap[Tag]>,
): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), fields);
}

/** Holds cards up beside the sidebar. It is no window, since Escape closes those, and it never takes the focus. */
export class WaitingPanel {
  readonly #root = element("aside", { id: "wpg-waiting", className: "wpg", ariaLabel: t("Waiting.title") });
  readonly #heading = element("button", { type: "button", className: "wpg-waiting-heading" });
  readonly #list = element("ol", {});
  readonly #rows = new Map<string, HTMLElement>();

  constructor(private readonly putAway: (id: string) => void) {
    this.#heading.addEventListener("click", () => {
      this.#unfold(this.#heading.ariaExpanded !== "true");
    });
    this.#root.append(this.#heading, this.#list);
  }

  #unfold(isOpen: boolean): void {
    this.#heading.ariaExpanded = String(isOpen);
    this.#list.hidden = !isOpen;
  }

  #addRow(id: string, call: Call): HTMLElement {
    const label = t("Waiting.putAway");
    const close = element("button", { type: "button", className: "wpg-put-away", ariaLabel: label, title: label });
    close.append(element("i", { className: "fa-solid fa-xmark", ariaHidden: "true" }));
    close.addEventListener("click", () => {
      this.putAway(id);
    });
    const row = element("li", {});
    // The tray has just shown the whole blow, and the next one needs the room.
    const message = game.messages.get(id);
    row.classList.toggle(
      "wpg-brief",
      call === "offer" && message !== undefined && cardOf(message)?.intent.do === "attack",
    );
    row.append(element("div", {}), close);
    this.#rows.set(id, row);
    this.redraw(id);
    return row;
  }

  redraw(id: string): void {
    const [message, holder] = [game.messages.get(id), this.#rows.get(id)?.firstElementChild];
    if (message && holder) inBackground(drawCard(message, holder));
  }

  show(due: readonly { id: string; call: Call }[]): void {
    for (const [id, row] of this.#rows) {
      if (due.some((card) => card.id === id)) continue;
      row.remove();
      this.#rows.delete(id);
    }
    for (const [place, { id, call }] of due.entries()) {
      const row = this.#rows.get(id) ?? this.#addRow(id, call);
      if (call !== "outcome" && row.dataset["call"] !== call) this.#unfold(true);
      row.dataset["call"] = call;
      // Moving a row that is already in its place would cost it the focus.
      if (this.#list.children[place] !== row) this.#list.insertBefore(row, this.#list.children[place] ?? null);
    }
    const count = due.filter(({ call }) => call !== "outcome").length;
    const heading = count ? t("Waiting.count", { count }) : t("Waiting.answered");
    if (this.#heading.textContent !== heading) this.#heading.textContent = heading;
    if (!due.length) this.#root.remove();
    else this.#dock();
  }

  #dock(): void {
    this.#root.style.setProperty("--wpg-sidebar", `${sidebarWidth()}px`);
    if (this.#root.isConnected) return;
    this.#unfold(true);
    document.body.append(this.#root);
  }
}
