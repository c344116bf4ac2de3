import * as v from "valibot";
import type { Typed } from "../../../foundry/data/field-edits.ts";
import { setting } from "../../../foundry/settings.ts";
import { mirrored } from "../../../rules/base/armor-class.ts";
import { Real } from "../../../rules/model/values.ts";

interface Tags {
  input: HTMLInputElement;
  select: HTMLSelectElement;
  textarea: HTMLTextAreaElement;
}
export type Control = Tags[keyof Tags];

/** A field of the sheet's own document has a name; one of an item or a condition has `data-field`. */
export const FIELDS = ":is(input, select, textarea):is([name], [data-field])";

/** Controls whose write is on its way, which a redrawing must not put back. */
export const beingSaved = new WeakSet<Control>();

/** Tests by name, since `instanceof` fails for a sheet that has been moved to another browser window. */
export function isTag<Tag extends keyof Tags>(element: Element, tag: Tag): element is Tags[Tag] {
  return element.localName === tag;
}

export function isField(element: Element): element is Control {
  return element.matches(FIELDS);
}

export function holdsText(control: Element): control is HTMLInputElement | HTMLTextAreaElement {
  return isTag(control, "textarea") || (isTag(control, "input") && control.type !== "checkbox");
}

/** Turns a stored, ascending AC into the number that this world types, and back again. */
export function typedAc(value: number): number {
  const display = setting("acDisplay");
  return display === "ascending" ? value : mirrored(display, value);
}

/** Checkboxes with values share one field, which lists those that are ticked. */
function tickedWith({ form, name }: HTMLInputElement): string {
  const ticked = [...(form?.querySelectorAll<HTMLInputElement>("input:checked") ?? [])];
  return ticked.flatMap((box) => (box.name === name ? [box.value] : [])).join(", ");
}

/** Null is an emptied number. Undefined is something in a number's place that cannot be stored. */
export function typedInto(control: Control): Typed | undefined {
  if (!isTag(control, "input") || control.type === "text") return control.value;
  if (control.type === "checkbox") return control.hasAttribute("value") ? tickedWith(control) : control.checked;
  if (control.value === "" && !control.validity.badInput) return null;
  if (!v.is(Real, control.valueAsNumber)) return undefined;
  return "ac" in control.dataset ? typedAc(control.valueAsNumber) : control.valueAsNumber;
}
