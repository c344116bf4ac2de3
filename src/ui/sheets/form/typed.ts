import type { Typed } from "../../../foundry/data/field-edits.ts";
import { t, warn } from "../../../foundry/i18n.ts";
import { entryFor, readEntry } from "../../../rules/sheets/entries.ts";
import { numberProblemText } from "../../format/number-problem.ts";
import { type Control, isTag, typedAc } from "./controls.ts";

/** Checkboxes with values share one field, which lists those that are ticked. */
function tickedWith({ form, name }: HTMLInputElement): string {
  const ticked = [...(form?.querySelectorAll<HTMLInputElement>("input:checked") ?? [])];
  return ticked.flatMap((box) => (box.name === name ? [box.value] : [])).join(", ");
}

export function labelOf(control: Control): string {
  return control.getAttribute("aria-label") ?? "";
}

/** Null, with a notice of why, if it is not a number that the field takes. `now` is the number in force. */
export function numberIn(control: Control, text: string, entry: string, now: number): Typed | null {
  const label = labelOf(control);
  const reading = readEntry(text, entryFor(entry), now);
  if (reading && "value" in reading) return "ac" in control.dataset ? { value: typedAc(reading.value) } : reading;
  const reason = reading ? numberProblemText(reading.problem, text, label) : t("Sheet.problem.plus", { label });
  warn(t("Sheet.problem.kept", { reason }));
  return null;
}

/** What a control holds. `stored` is its field's present value, and `initial` what a new sheet has there. */
export function typedInto(control: Control, text: string, stored: unknown, initial: unknown): Typed | null {
  if (isTag(control, "input") && control.type === "checkbox")
    return { value: control.hasAttribute("value") ? tickedWith(control) : control.checked };
  const { entry, usual } = control.dataset;
  if (entry === undefined) return { value: text };
  if (!text.trim() && (initial === null || initial === 0)) return { value: initial };
  return numberIn(control, text, entry, Number(stored ?? usual ?? 0));
}
