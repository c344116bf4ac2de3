import { ourControl } from "./controls.ts";

const CLICKED = "button, summary, a, input[type=checkbox], input[type=radio]";

/**
 * Foundry ignores its hotkeys while a control has the focus, so a control that was worked by pointer gives it up:
 * otherwise T would not target after an attack. One that was reached by keyboard keeps it.
 */
export function leaveHotkeysAlive(page: Document): void {
  let byPointer = false;
  page.addEventListener("pointerdown", () => (byPointer = true), { capture: true });
  page.addEventListener("keydown", () => (byPointer = false), { capture: true });
  const release = (kind: string) => (event: Event) => {
    if (byPointer) ourControl(event, kind)?.blur();
  };
  page.addEventListener("click", release(CLICKED), { capture: true });
  page.addEventListener("change", release("select"), { capture: true });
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
