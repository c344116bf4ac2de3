interface Tags {
  input: HTMLInputElement;
  select: HTMLSelectElement;
  textarea: HTMLTextAreaElement;
}
export type SheetControl = Tags[keyof Tags];

/** A field of the sheet's own document has a name; one of an item or a condition has `data-field`. */
export const FIELDS = ":is(input, select, textarea):is([name], [data-field])";

/** Controls whose write is on its way, which a redrawing must not put back. */
export const beingSaved = new WeakSet<SheetControl>();

/** Tests by name, since `instanceof` fails for a sheet that has been moved to another browser window. */
export function isTag<Tag extends keyof Tags>(element: Element, tag: Tag): element is Tags[Tag] {
  return element.localName === tag;
}

export function isField(element: Element): element is SheetControl {
  return element.matches(FIELDS);
}

export function holdsText(control: Element): control is HTMLInputElement | HTMLTextAreaElement {
  return isTag(control, "textarea") || (isTag(control, "input") && control.type !== "checkbox");
}
