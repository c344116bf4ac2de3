import { messageOf } from "../../common/data.ts";
import { i18n } from "../core/i18n.ts";
import { strict } from "../core/strict.ts";

export type Child = Node | string | false | null | undefined;
type Attributes = Record<string, string | number | boolean | undefined>;

export const present = (children: Child[]): (Node | string)[] =>
  children.filter((child): child is Node | string => Boolean(child));

const built = new WeakSet<Element>();

/** Whether an element is the table's, and not something that a system drew. */
export const isTablesOwn = (element: Element): boolean =>
  built.has(element) || element === document.body || element.closest("#top-bar, #connection-lost") !== null;

/** Builds an element. Strings become text, never markup. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  built.add(element);
  setAttributes(element, attributes);
  element.append(...present(children));
  return element;
}

export function svg(tag: string, attributes: Attributes = {}): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  setAttributes(element, attributes);
  return element;
}

function setAttributes(element: Element, attributes: Attributes): void {
  for (const [name, value] of Object.entries(attributes))
    if (value !== undefined && value !== false) element.setAttribute(name, value === true ? "" : String(value));
}

export const icon = (classes: string): HTMLElement => h("i", { class: classes, "aria-hidden": "true" });

export function part(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element;
}

/** Redraws an element without taking the keyboard away from a labelled control in it. */
export function refill(element: HTMLElement, ...children: Child[]): void {
  const controls = (): HTMLElement[] => [...element.querySelectorAll<HTMLElement>("button, input, select")];
  const focused = controls().findIndex((control) => control === document.activeElement);
  element.replaceChildren(...present(children));
  controls()[focused]?.focus({ preventScroll: true });
}

const NOTICE_MS = 6000;

function notify(
  level: string,
  message: string,
  options: { localize?: boolean; permanent?: boolean; format?: Record<string, unknown> } = {},
): void {
  const text = options.format
    ? i18n.format(message, options.format)
    : options.localize
      ? i18n.localize(message)
      : message;
  const notice = h("p", { class: `notification ${level} ${options.permanent ? "permanent" : ""}` });
  // Foundry may read a notice as markup, so a name in one must have been escaped.
  notice.append(parseHTML(text));
  const dismiss = (): void => {
    notice.remove();
  };
  notice.addEventListener("click", dismiss);
  part("notifications").append(notice);
  if (!options.permanent) setTimeout(dismiss, NOTICE_MS);
}

export const notifications = strict("ui.notifications", {
  info: notify.bind(undefined, "info"),
  warn: notify.bind(undefined, "warning"),
  error: notify.bind(undefined, "error"),
});

export function notifyPlainly(level: "info" | "warn" | "error", text: string): void {
  notifications[level](h("p", {}, text).innerHTML);
}

/** Runs what a person asked for; a failure is shown and logged. */
export function attempt(action: () => unknown): void {
  void (async () => {
    try {
      await action();
    } catch (error) {
      notifyPlainly("error", messageOf(error));
      console.error(error);
    }
  })();
}

export function on<Target extends HTMLElement, Name extends keyof HTMLElementEventMap>(
  target: Target,
  name: Name,
  action: (event: HTMLElementEventMap[Name]) => unknown,
): Target {
  target.addEventListener(name, (event) => {
    attempt(() => action(event));
  });
  return target;
}

export function button(label: string, action: () => unknown, attributes: Attributes = {}): HTMLButtonElement {
  return on(h("button", { type: "button", ...attributes }, label), "click", action);
}

export function iconButton(
  label: string,
  name: string,
  action: () => unknown,
  attributes: Attributes = {},
): HTMLButtonElement {
  const element = button("", action, { class: "icon", "aria-label": label, title: label, ...attributes });
  element.append(icon(name.includes("fa-") ? name : `fa-solid fa-${name}`));
  return element;
}

/** Parses markup without its scripts, styles and event attributes. */
export function parseHTML(html: string): DocumentFragment {
  const template = h("template");
  template.innerHTML = html;
  for (const element of template.content.querySelectorAll("*")) {
    if (element.matches("script, style, iframe, object, embed, link, meta, base")) element.remove();
    for (const { name, value } of [...element.attributes])
      if (name.startsWith("on") || /^\s*javascript:/i.test(value)) element.removeAttribute(name);
  }
  return template.content;
}

export function draggable<Target extends HTMLElement>(element: Target, data: () => unknown): Target {
  element.draggable = true;
  return on(element, "dragstart", (event) => event.dataTransfer?.setData("text/plain", JSON.stringify(data())));
}

export interface DragData {
  type: string;
  uuid: string;
}

export function onDrop(element: HTMLElement, action: (data: DragData, event: DragEvent) => unknown): void {
  on(element, "dragover", (event) => {
    event.preventDefault();
  });
  on(element, "drop", (event) => {
    const text = event.dataTransfer?.getData("text/plain") ?? "";
    if (!/^\{.*"uuid":.*\}$/.test(text)) return undefined;
    event.preventDefault();
    return action(JSON.parse(text) as DragData, event);
  });
}

/** Follows the pointer from a press until its release, giving how far it has gone. */
export function followPointer(
  press: PointerEvent,
  move: (dx: number, dy: number) => void,
  release?: (dx: number, dy: number) => unknown,
): void {
  const ended = new AbortController();
  const offset = (event: PointerEvent): [number, number] => [
    event.clientX - press.clientX,
    event.clientY - press.clientY,
  ];
  const onMove = (event: PointerEvent): void => {
    move(...offset(event));
  };
  const onRelease = (event: PointerEvent): void => {
    ended.abort();
    attempt(() => release?.(...offset(event)));
  };
  addEventListener("pointermove", onMove, { signal: ended.signal });
  addEventListener("pointerup", onRelease, { signal: ended.signal });
}

/** Gathers the calls of one moment into one. */
export function coalesced(action: () => void): () => void {
  let due = false;
  return () => {
    if (due) return;
    due = true;
    queueMicrotask(() => {
      due = false;
      action();
    });
  };
}
