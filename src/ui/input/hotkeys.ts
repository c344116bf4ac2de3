import { ourControl } from "./controls.ts";

const CLICKED = "button, summary, a, input[type=checkbox], input[type=radio]";
const TYPED_IN = "textarea, input:not([type=checkbox], [type=radio])";

/**
 * Foundry ignores its hotkeys while a control has the focus, so a control that was reached by pointer gives it up:
 * otherwise T would not target after an attack, or would pick Thief from a list. One reached by keyboard keeps it.
 */
export function leaveHotkeysAlive(page: Document): void {
  const listen = <Type extends keyof DocumentEventMap>(
    type: Type,
    hear: (event: DocumentEventMap[Type]) => void,
  ): void => {
    page.addEventListener(type, hear, { capture: true });
  };
  let pressed: HTMLElement | null = null;
  let isTyping = false;

  listen("pointerdown", (event) => {
    const label = ourControl(event, "label") as HTMLLabelElement | null;
    pressed = ourControl(event, `${CLICKED}, ${TYPED_IN}, select`) ?? label?.control ?? null;
    isTyping = pressed?.matches(TYPED_IN) ?? false;
  });
  listen("keydown", ({ key }) => {
    if (pressed?.matches(TYPED_IN)) isTyping = key !== "Enter" || pressed.matches("textarea");
    else if (key !== "Escape") pressed = null;
  });
  for (const type of ["click", "contextmenu", "dragend"] as const)
    listen(type, () => {
      if (pressed?.matches(CLICKED)) pressed.blur();
    });
  listen("change", () => {
    if (pressed?.matches("select")) pressed.blur();
  });
  // Nothing tells that a list was closed unchanged, or that an entry was the last, until the pointer goes to the map.
  listen("pointermove", ({ target }) => {
    if (pressed && !isTyping && target instanceof Element && target.closest("#board")) pressed.blur();
  });
}

/** Outside a form, as on a card or in the tracker, Foundry would take Space to pause and Tab to go round the tokens. */
export function keepOurKeys(page: Document): void {
  const keep = (event: KeyboardEvent): void => {
    const focused = page.activeElement;
    const isOurs = event.key === "Tab" ? focused?.closest(".wpg") : event.key === " " && ourControl(event, CLICKED);
    if (isOurs && !focused?.closest("form")) event.stopPropagation();
  };
  page.addEventListener("keydown", keep, { capture: true });
}
