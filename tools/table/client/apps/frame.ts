import { followPointer, h, icon, iconButton, on, present } from "../html/dom.ts";

export interface Position {
  width?: number | "auto";
  height?: number | "auto";
  left?: number;
  top?: number;
}

export interface WindowOptions {
  title?: string;
  icon?: string;
  resizable?: boolean;
  contentClasses?: string[];
}

const SIDEBAR_WIDTH = 344;
let topmost = 100;

/** A window's title bar, its place on the screen, and the dragging that changes it. */
export class Frame {
  readonly content: HTMLElement;
  readonly title = h("h1", { class: "window-title" });
  #settled = false;

  constructor(
    readonly element: HTMLElement,
    options: WindowOptions,
    readonly position: Position,
    close: () => unknown,
  ) {
    this.title.id = `${element.id}-window-title`;
    element.setAttribute("aria-labelledby", this.title.id);
    this.content = h("section", { class: ["window-content", ...(options.contentClasses ?? [])].join(" ") });
    const closeButton = iconButton("Close window", "xmark", close, {
      class: "header-control icon",
      "data-action": "close",
    });
    const header = h(
      "header",
      { class: "window-header", role: "none" },
      options.icon && icon(`window-icon ${options.icon}`),
      this.title,
      closeButton,
    );
    const handle = h("div", { class: "window-resize-handle" });
    element.append(...present([header, this.content, options.resizable && handle]));
    element.addEventListener("pointerdown", this.raise.bind(this), { capture: true });
    on(header, "dblclick", () => element.classList.toggle("minimized"));
    this.#dragBy(header, ({ left, top }, dx, dy) => ({ left: left + dx, top: top + dy }));
    this.#dragBy(handle, ({ width, height }, dx, dy) => ({
      width: Math.max(200, width + dx),
      height: Math.max(100, height + dy),
    }));
  }

  #dragBy(grip: HTMLElement, moved: (box: DOMRect, dx: number, dy: number) => Position): void {
    on(grip, "pointerdown", (press) => {
      const box = this.element.getBoundingClientRect();
      followPointer(press, (dx, dy) => {
        this.place(moved(box, dx, dy));
      });
    });
  }

  raise(): void {
    this.element.style.zIndex = String(++topmost);
  }

  /** Sizes the window and keeps it on the screen. A new one opens in the middle of the map. */
  place(changes: Position = {}): void {
    const { position, element } = this;
    const { width, height } = Object.assign(position, changes);
    element.style.width = typeof width === "number" ? `${width}px` : "";
    element.style.height = typeof height === "number" ? `${height}px` : "";
    const [roomX, roomY] = [innerWidth - element.offsetWidth, innerHeight - element.offsetHeight];
    position.left = Math.max(0, Math.min(position.left ?? (roomX - SIDEBAR_WIDTH) / 2, roomX));
    position.top = Math.max(0, Math.min(position.top ?? roomY / 2, roomY));
    Object.assign(element.style, { left: `${Math.round(position.left)}px`, top: `${Math.round(position.top)}px` });
    if (this.#settled) return;
    this.#settled = true;
    new ResizeObserver(() => {
      if (element.isConnected && element.getBoundingClientRect().bottom > innerHeight + 1) this.place();
    }).observe(element);
  }
}
