import type { Typed } from "../../../foundry/edits/field-edits.ts";
import { t, warn } from "../../../foundry/core/i18n.ts";
import { entryFor, readEntry } from "../../../rules/sheets/read-entry.ts";
import { changeIn } from "../../../text/number.ts";
import { numberProblemText } from "../../format/number-problem.ts";
import { typedAc } from "../../format/numbers.ts";
import { type SheetControl, holdsText, isTag } from "../../rendering/controls.ts";

/** A control as its user left it, since it may be typed in again before its turn to be written comes. */
export interface Entered {
  readonly control: SheetControl;
  readonly text: string;
  /** The number that was typed over, if there was one. */
  readonly shown?: number;
}

export function enteredIn(control: SheetControl): Entered {
  const shown = holdsText(control) ? Number.parseFloat(control.defaultValue) : NaN;
  return { control, text: control.value, ...(!Number.isNaN(shown) && { shown }) };
}

export function isTotal({ dataset: { entry } }: SheetControl): boolean {
  return entry !== undefined && entryFor(entry).is === "total";
}

/** Whether it adds to a total or takes from it, as `-20` does. */
export function isChange({ control, text, shown = 0 }: Entered): boolean {
  return isTotal(control) && changeIn(text, shown) !== undefined;
}

/** Checkboxes with values share one field, which lists those that are ticked. */
function tickedWith({ form, name }: HTMLInputElement): string {
  const ticked = [...(form?.querySelectorAll<HTMLInputElement>("input:checked") ?? [])];
  return ticked.flatMap((box) => (box.name === name ? [box.value] : [])).join(", ");
}

export function labelOf(control: SheetControl): string {
  return control.getAttribute("aria-label") ?? "";
}

/** Null, with a notice of why, if it is not a number that the field takes. `now` is the number in force. */
export function typedNumberIn({ control, text, shown }: Entered, entry: string, now: number): Typed | null {
  const label = labelOf(control);
  const reading = readEntry(text, entryFor(entry), now, shown);
  if (reading && "value" in reading) return "ac" in control.dataset ? { value: typedAc(reading.value) } : reading;
  const reason = reading ? numberProblemText(reading.problem, text, label) : t("Sheet.problem.plus", { label });
  warn(t("Sheet.problem.kept", { reason }));
  return null;
}

/** What was entered, as a value. `stored` is its field's present value, and `initial` what a new sheet has there. */
export function typedValueOf(entered: Entered, stored: unknown, initial: unknown): Typed | null {
  const { control, text } = entered;
  if (isTag(control, "input") && control.type === "checkbox")
    return { value: control.hasAttribute("value") ? tickedWith(control) : control.checked };
  const { entry, usual } = control.dataset;
  if (entry === undefined) return { value: text };
  if (!text.trim() && (initial === null || initial === 0)) return { value: initial };
  return typedNumberIn(entered, entry, Number(stored ?? usual ?? 0));
}
