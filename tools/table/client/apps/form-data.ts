import type { Data } from "../../common/data.ts";
import { strictInstances } from "../core/strict.ts";

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

function cast(text: string, type: string | undefined): unknown {
  if (type === "Number") return text.trim() === "" ? null : Number(text);
  if (type === "Boolean") return text === "true";
  return type === "JSON" ? JSON.parse(text) : text;
}

function valueOf(control: Control): unknown {
  const type = control.dataset["dtype"] ?? (["number", "range"].includes(control.type) ? "Number" : undefined);
  if (control instanceof HTMLSelectElement && control.multiple)
    return [...control.selectedOptions].map(({ value }) => cast(value, type));
  if (!(control instanceof HTMLInputElement) || control.type !== "checkbox") return cast(control.value, type);
  if (!control.hasAttribute("value") || type === "Boolean") return control.checked;
  return control.checked ? cast(control.value, type) : null;
}

export class FormDataExtended {
  /** Keyed by the controls' names, dots and all. Controls that share a name give an array. */
  readonly object: Data = {};

  constructor(form: HTMLFormElement) {
    const byName = new Map<string, Control[]>();
    for (const control of form.querySelectorAll<Control>("input[name], select[name], textarea[name]"))
      if (control.name && !control.matches(":disabled"))
        byName.set(control.name, [...(byName.get(control.name) ?? []), control]);
    for (const [name, controls] of byName) {
      const isRadio = controls.every(({ type }) => type === "radio");
      const values = controls.filter((control) => !isRadio || control.matches(":checked")).map(valueOf);
      this.object[name] = values.length > 1 ? values : (values[0] ?? null);
    }
  }
}
strictInstances(FormDataExtended);
