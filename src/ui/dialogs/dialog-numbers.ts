import { type NumberField, readNumber } from "../../text/number.ts";
import { numberProblemText } from "../format/number-problem.ts";

/** A dialog's number. Unless it says otherwise, it is whole, within ±9,999, and may not be left blank. */
export interface NumberAsked {
  readonly name: string;
  readonly label: string;
  /** What it opens at; null for blank. */
  readonly number: number | null;
  readonly accepts?: NumberField;
  /** What a blank means. */
  readonly ifBlank?: number;
}

const USUAL: NumberField = { whole: true, min: -9999, max: 9999 };

/** The number typed, or why there is none. */
export function numberIn(text: string, { label, accepts, ifBlank }: NumberAsked): number | string {
  const reading = readNumber(text, { ...USUAL, ...accepts });
  if ("value" in reading) return reading.value;
  return (reading.problem.kind === "blank" ? ifBlank : undefined) ?? numberProblemText(reading.problem, text, label);
}

/** Keeps a dialog open, with all that was typed in it, until each of its numbers can be read. */
export function guardNumbers(dialog: HTMLElement, fields: readonly NumberAsked[]): void {
  const boxes = fields.flatMap((field) => {
    const input = dialog.querySelector<HTMLInputElement>(`input[name="${CSS.escape(field.name)}"]`);
    return input ? [{ field, input }] : [];
  });
  const firstFaulty = (): HTMLInputElement | undefined => {
    const faults = boxes.flatMap(({ field, input }) => {
      const reading = numberIn(input.value, field);
      input.ariaInvalid = String(typeof reading === "string");
      return typeof reading === "string" ? [{ input, reading }] : [];
    });
    dialog.querySelector("[role=alert]")?.replaceChildren(faults[0]?.reading ?? "");
    return faults[0]?.input;
  };
  // Enter clicks the default button too. The click is caught on its way down, before Foundry hears it.
  const onClick = (event: Event): void => {
    const isAnswer = (event.target as Element).closest("button[type=submit]:not([data-action=cancel])");
    const faulty = isAnswer && firstFaulty();
    if (!faulty) return;
    event.preventDefault();
    event.stopPropagation();
    faulty.focus();
    faulty.select();
  };
  dialog.addEventListener("click", onClick, { capture: true });
  dialog.addEventListener("input", () => {
    if (boxes.some(({ input }) => input.ariaInvalid === "true")) firstFaulty();
  });
  boxes[0]?.input.select();
}
