import { inBackground } from "../../../foundry/core/i18n.ts";
import { Queue } from "../../../foundry/core/queue.ts";
import { whileBusy } from "../../rendering/busy.ts";
import { beingSaved, type SheetControl, holdsText, isField } from "../../rendering/controls.ts";
import { patch } from "../../rendering/patch.ts";
import { Scribe } from "./scribe.ts";
import { type Entered, enteredIn, isChange } from "./typed.ts";

interface Sheet {
  readonly isEditable: boolean;
  render(): Promise<unknown>;
}

type Write = (entered: Entered) => Promise<void>;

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

/** A button's own drag goes no further, or the row that it is in would put its item in the button's place. */
function onDragStart(event: DragEvent): void {
  const data = (event.target as Partial<HTMLElement>).dataset?.["wpgDrag"];
  if (!data) return;
  event.dataTransfer?.setData("text/plain", data);
  event.stopPropagation();
}

/** What every sheet shares: it saves one field at a time, and is redrawn in place. */
export class LiveForm {
  readonly scribe = new Scribe();
  #body: HTMLElement | null = null;
  readonly #writes = new Queue();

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
    body.addEventListener("dragstart", onDragStart, { capture: true });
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

  undo(button: HTMLElement): Promise<void> {
    return whileBusy(button, async () => {
      if (this.sheet.isEditable) await this.inTurn(() => this.scribe.undo());
      await this.sheet.render();
    });
  }

  async keepChanges(): Promise<void> {
    this.scribe.forget();
    await this.sheet.render();
  }

  /** Each write waits for the one before, so that a change starts from the right total however slow the line is. */
  inTurn<Result>(write: () => Promise<Result>): Promise<Result> {
    return this.#writes.add(write);
  }

  async #save(control: SheetControl): Promise<void> {
    const entered = enteredIn(control);
    if (holdsText(control) && isChange(entered)) {
      // It leaves the field at once, or the same change typed again on a slow line would go unheard.
      control.value = control.defaultValue;
      await this.inTurn(() => this.write(entered));
    } else {
      beingSaved.add(control);
      await this.inTurn(() => this.write(entered)).finally(() => beingSaved.delete(control));
      if (holdsText(control) && control.value === entered.text) control.defaultValue = entered.text;
    }
    // What is stored may not be what was typed, and then no update redraws it.
    if (openSheets.has(this.sheet)) await this.sheet.render();
  }
}

/** Core submits the whole form when a picture is chosen. The rest of it may be stale, so only the picture is taken. */
export function pictureOnly(submitted: object): { img?: unknown } {
  return "img" in submitted ? { img: submitted.img } : {};
}
