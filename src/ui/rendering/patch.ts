import { BUSY } from "./busy.ts";
import { beingSaved, type SheetControl, FIELDS, holdsText, isField, isTag } from "./controls.ts";

const KEYS = ["data-key", "data-item-id", "data-condition-id", "name", "data-field", "data-action"];

/** Children by what they are, and then by their place among others like them. */
function keyedChildren(parent: Element): Map<string, Element> {
  const seen = new Map<string, number>();
  return new Map(
    Array.from(parent.children, (child) => {
      const kind = [child.localName, child.classList[0], ...KEYS.map((key) => child.getAttribute(key))].join("|");
      seen.set(kind, (seen.get(kind) ?? 0) + 1);
      return [`${kind}|${seen.get(kind) ?? 0}`, child];
    }),
  );
}

/** No rendering knows whether a fold is open, or a button busy. */
function patchAttributes(shown: Element, fresh: Element, kept = "open"): void {
  for (const name of new Set([...shown.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (name === kept || name === BUSY || value === shown.getAttribute(name)) continue;
    if (value === null) shown.removeAttribute(name);
    else shown.setAttribute(name, value);
  }
}

function patchChildren(shown: Element, fresh: Element): void {
  const [had, wanted] = [keyedChildren(shown), keyedChildren(fresh)];
  const standIns = new Map<Node, Element | undefined>(Array.from(wanted, ([key, child]) => [child, had.get(key)]));
  const staying = new Set<Node | undefined>(standIns.values());
  for (const child of [...shown.childNodes]) if (!staying.has(child)) child.remove();
  let next = shown.firstChild;
  for (const child of [...fresh.childNodes]) {
    const standIn = standIns.get(child);
    if (standIn === next) next = standIn.nextSibling;
    else shown.insertBefore(standIn ?? child, next);
    if (standIn) patch(standIn, child as Element);
  }
}

function patchField(shown: SheetControl, fresh: SheetControl): void {
  if (beingSaved.has(shown)) return;
  const { value } = fresh;
  // Text that differs from its default is still being typed.
  if (holdsText(shown) && shown.value !== shown.defaultValue) {
    patchAttributes(shown, fresh, "value");
    return;
  }
  // A field just reached by Tab is selected, so that typing replaces what it holds, whatever that has become.
  const isAllSelected =
    holdsText(shown) && shown.matches(":focus") && !shown.selectionStart && shown.selectionEnd === shown.value.length;
  patchAttributes(shown, fresh);
  if (!shown.isEqualNode(fresh)) patchChildren(shown, fresh);
  if (isTag(shown, "input") && shown.type === "checkbox") shown.checked = shown.defaultChecked;
  else if (shown.value !== value) shown.value = value;
  if (isAllSelected && holdsText(shown)) shown.select();
}

/**
 * Makes what is shown match a new rendering without replacing it, so that focus, the caret, unsaved text, open folds,
 * scrolling and a click that is half done all survive.
 */
export function patch(shown: Element, fresh: Element): void {
  if (isField(shown) && isField(fresh)) patchField(shown, fresh);
  else if (shown.querySelector(FIELDS) || !shown.isEqualNode(fresh)) {
    patchAttributes(shown, fresh);
    patchChildren(shown, fresh);
  }
}
