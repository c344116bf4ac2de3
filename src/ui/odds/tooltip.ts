import { contentFor, type OddsContent } from "./content.ts";
import { warmUp } from "./warm-up.ts";

const BUTTONS = "[data-wpg-attack], [data-wpg-maneuver]";
const TOOLTIP_ID = "wpg-odds";
const GAP = 8;
const NEXT_STEP_MS = 10;
/** Long enough for the card that changed the world to be shown first. */
const AFTER_CHANGE_MS = 150;

interface Shown {
  readonly actor: Actor.Implementation;
  readonly sheet: HTMLElement;
  readonly button: HTMLElement;
  readonly tooltip: HTMLElement;
}

/** There is one tooltip at a time, on whichever sheet. */
let shown: Shown | null = null;
let redrawing: ReturnType<typeof setTimeout> | undefined;
const listening = new WeakSet<HTMLElement>();

/** Built by hand, since a template renders asynchronously and this must be there within the frame. */
function draw(page: Document, { heading, problem, lines, notes }: OddsContent): HTMLElement {
  const part = (name: string, ...children: (Node | string)[]): HTMLElement => {
    const element = page.createElement("div");
    element.className = `wpg-odds${name}`;
    element.append(...children);
    return element;
  };
  const rows = lines.map(({ label, figure, chance, tone }) => {
    const bar = part("-bar");
    bar.dataset["tone"] = tone;
    bar.style.setProperty("--wpg-share", String(chance));
    return part("-line", part("-label", label), chance === null ? "" : bar, part("-figure", figure));
  });
  const remarks = [...(problem ? [part("-problem", problem)] : []), ...notes.map((note) => part("-note", note))];
  return Object.assign(part("", part("-heading", heading), ...rows, ...remarks), {
    id: TOOLTIP_ID,
    role: "tooltip",
    popover: "manual",
  });
}

/** Beside the sheet if there is room, so that it covers none of the buttons; otherwise over or under its own. */
function place({ sheet, button, tooltip }: Shown): void {
  const { clientWidth, clientHeight } = sheet.ownerDocument.documentElement;
  const frame = sheet.getBoundingClientRect();
  const anchor = button.getBoundingClientRect();
  const { width, height } = tooltip.getBoundingClientRect();
  const beside = [frame.right + GAP, frame.left - GAP - width].find((x) => x >= 0 && x + width <= clientWidth);
  const clear = anchor.top > height + GAP ? anchor.top - GAP - height : anchor.bottom + GAP;
  const top = beside === undefined ? clear : anchor.top + (anchor.height - height) / 2;
  tooltip.style.left = `${Math.max(0, Math.min(beside ?? anchor.left, clientWidth - width))}px`;
  tooltip.style.top = `${Math.max(0, Math.min(top, clientHeight - height))}px`;
}

function hide(): void {
  clearTimeout(redrawing);
  shown?.tooltip.remove();
  shown?.button.removeAttribute("aria-describedby");
  shown = null;
}

function show({ actor, sheet, button }: Omit<Shown, "tooltip">): void {
  hide();
  const content = button.isConnected ? contentFor(actor, button.dataset) : null;
  if (!content) return;
  const tooltip = sheet.appendChild(draw(sheet.ownerDocument, content));
  tooltip.showPopover();
  button.setAttribute("aria-describedby", TOOLTIP_ID);
  place((shown = { actor, sheet, button, tooltip }));
  if (content.provisional) redrawIn(NEXT_STEP_MS);
}

function listen(actor: Actor.Implementation, sheet: HTMLElement): void {
  const buttonOf = (target: EventTarget | null): HTMLElement | null =>
    (target as Element | null)?.closest<HTMLElement>(BUTTONS) ?? null;
  const enter = ({ type, target }: Event): void => {
    const button = buttonOf(target);
    if (!button || button === shown?.button || (type === "focusin" && !button.matches(":focus-visible"))) return;
    show({ actor, sheet, button });
  };
  const leave = ({ target, relatedTarget }: PointerEvent | FocusEvent): void => {
    if (buttonOf(target) === shown?.button && buttonOf(relatedTarget) !== shown.button) hide();
  };
  sheet.addEventListener("pointerover", enter);
  sheet.addEventListener("focusin", enter);
  sheet.addEventListener("pointerout", leave);
  sheet.addEventListener("focusout", leave);
  sheet.addEventListener("dragstart", hide);
  // It may lie over the chat, where the card is about to appear.
  sheet.addEventListener("click", hide);
}

/** The first Escape puts the tooltip away, and only the next one closes the window. */
function dismiss(event: KeyboardEvent): void {
  if (event.key !== "Escape" || !shown?.tooltip.isConnected) return;
  event.stopPropagation();
  hide();
}

function redrawIn(milliseconds: number): void {
  clearTimeout(redrawing);
  const now = shown;
  if (now) redrawing = setTimeout(show, milliseconds, now);
}

export function registerOddsTooltip(): void {
  Hooks.on("renderActorSheetV2", (app, sheet) => {
    if (shown?.button.isConnected === false) hide();
    sheet.ownerDocument.addEventListener("keydown", dismiss, { capture: true });
    if (listening.has(sheet)) return;
    listening.add(sheet);
    listen(app.document, sheet);
    warmUp();
  });
  for (const hook of ["targetToken", "updateActor", "updateToken", "createActiveEffect", "deleteActiveEffect"] as const)
    Hooks.on(hook, () => {
      redrawIn(AFTER_CHANGE_MS);
    });
}
