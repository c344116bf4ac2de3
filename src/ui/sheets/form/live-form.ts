import type { Typed } from "../../../foundry/data/field-edits.ts";
import { inBackground, t, warn } from "../../../foundry/i18n.ts";
import { beingSaved, type Control, holdsText, isField, typedInto } from "./controls.ts";
import { patch } from "./patch.ts";

interface Sheet {
  readonly isEditable: boolean;
  render(): Promise<unknown>;
}

type Write = (control: Control, value: Typed) => Promise<void>;

const openSheets = new Set<Sheet>();

/** For a change that is not to the sheets' own documents. */
export function redrawSheets(): void {
  for (const sheet of openSheets) inBackground(sheet.render());
}

const TAB_STEPS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

/** Tabs and portraits are not buttons: core disables an observer's buttons, and wants an image to edit. */
function onKey(event: KeyboardEvent): void {
  const target = event.target as HTMLElement;
  if (!target.matches("[role=tab], [role=button]")) return;
  const step = target.role === "tab" ? TAB_STEPS[event.key] : undefined;
  if (!step && event.key !== "Enter" && event.key !== " ") return;
  event.preventDefault();
  event.stopPropagation();
  const tabs = [...(target.parentElement?.querySelectorAll<HTMLElement>("[role=tab]") ?? [])];
  const pressed = step ? tabs.at((tabs.indexOf(target) + step) % tabs.length) : target;
  pressed?.focus();
  pressed?.click();
}

function onDragStart({ target, dataTransfer }: DragEvent): void {
  const data = (target as Partial<HTMLElement>).dataset?.["wpgDrag"];
  if (data) dataTransfer?.setData("text/plain", data);
}

/** What every sheet shares: it saves one field at a time, and is redrawn in place. */
export class LiveForm {
  #body: HTMLElement | null = null;

  constructor(
    private readonly sheet: Sheet,
    private readonly write: Write,
  ) {}

  /** False if nothing is on show yet, so that the host must insert this rendering. */
  redraw({ body }: Record<string, HTMLElement>): boolean {
    if (!body) return false;
    if (this.#body?.isConnected) {
      patch(this.#body, body);
      return true;
    }
    this.#body = body;
    body.addEventListener("keydown", onKey);
    body.addEventListener("dragstart", onDragStart);
    openSheets.add(this.sheet);
    return false;
  }

  changed({ target }: Event): void {
    const control = target as Element;
    if (this.sheet.isEditable && isField(control)) inBackground(this.#save(control));
  }

  /** Leaving a field saves it, which closing the window by a key would not. */
  closing(): void {
    this.#body?.querySelector<HTMLElement>(":focus")?.blur();
    openSheets.delete(this.sheet);
  }

  async #save(control: Control): Promise<void> {
    const [text, value] = [control.value, typedInto(control)];
    beingSaved.add(control);
    try {
      if (value === undefined) warn(t("Sheet.problem.number"));
      else await this.write(control, value);
    } finally {
      beingSaved.delete(control);
    }
    if (holdsText(control) && control.value === text) control.defaultValue = text;
    // What is stored may not be what was typed, and then no update redraws it.
    if (openSheets.has(this.sheet)) await this.sheet.render();
  }
}

/** Core submits the whole form when a picture is chosen. The rest of it may be stale, so only the picture is taken. */
export function pictureOnly(submitted: object): { img?: unknown } {
  return "img" in submitted ? { img: submitted.img } : {};
}
