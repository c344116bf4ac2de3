import { ourControl } from "./controls.ts";

/** A button that is meant to be clicked quickly, such as a stepper, has `data-repeats`. */
const ONCE = ":is(button, summary, [data-action], input[type=checkbox]):not([data-repeats])";
const DOUBLE_CLICK_MS = 500;
const DOUBLE_CLICK_PIXELS = 12;

function holdsOurMacro(slot: string | undefined): boolean {
  return game.macros.get(game.user.hotbar[Number(slot)] ?? "")?.command.includes("game.system.api") ?? false;
}

function isOurSlot({ target }: Event): boolean {
  const slot = target instanceof Element ? target.closest<HTMLElement>("#hotbar [data-slot]") : null;
  return slot !== null && holdsOurMacro(slot.dataset["slot"]);
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * Makes a double click, or a held key, do once what one click does. By the time of the second click another
 * button, a dialog or the map may be under the pointer, so it is stopped wherever it lands.
 */
export function ignoreSecondClicks(page: Document): void {
  let first: MouseEvent | null = null;
  const isOurs = (event: Event): boolean => ourControl(event, ONCE) !== null || isOurSlot(event);

  const isHardOnFirst = (event: MouseEvent): boolean =>
    first !== null &&
    event.timeStamp - first.timeStamp <= DOUBLE_CLICK_MS &&
    Math.hypot(event.x - first.x, event.y - first.y) <= DOUBLE_CLICK_PIXELS;

  const onClick = (event: MouseEvent): void => {
    // The browser counts a mouse's clicks, but not every browser counts taps.
    const isTap = "pointerType" in event && event.pointerType === "touch";
    const isSecond = event.detail > 1 || (isTap && isHardOnFirst(event));
    if (!isSecond) first = isOurs(event) ? event : null;
    else if (first ?? isOurs(event)) swallow(event);
  };
  // A press would aim on the map, or raise a sheet over the dialog that it has just opened. Presses are never counted.
  const onPress = (event: PointerEvent): void => {
    if (isHardOnFirst(event)) event.stopImmediatePropagation();
  };
  const keepFocus = (event: MouseEvent): void => {
    if (first && event.detail > 1) event.preventDefault();
  };
  const onKey = (event: KeyboardEvent): void => {
    if (!event.repeat) return;
    const isTyped = page.activeElement?.matches("input, textarea, [contenteditable]");
    const isOurHotkey = !isTyped && /^[1-9]$/.test(event.key) && holdsOurMacro(event.key);
    if (isOurHotkey || (event.key === "Enter" && ourControl(event, `${ONCE}, input`))) swallow(event);
  };

  page.addEventListener("click", onClick, { capture: true });
  page.addEventListener("dblclick", onClick, { capture: true });
  page.addEventListener("pointerdown", onPress, { capture: true });
  page.addEventListener("mousedown", keepFocus, { capture: true });
  page.addEventListener("keydown", onKey, { capture: true });
}
