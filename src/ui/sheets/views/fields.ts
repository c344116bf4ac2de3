import { readFormula } from "../../../engine/formula.ts";
import { t } from "../../../foundry/core/i18n.ts";
import { atLevel } from "../../../rules/abilities/at-level.ts";
import { entryFor } from "../../../rules/sheets/read-entry.ts";
import type { SelectOption } from "../../contexts/common.ts";
import type { FieldDetails, FieldGroup, FieldView } from "../../contexts/sheet-controls.ts";
import { typedAc } from "../../format/numbers.ts";

export type FieldMaker = (path: string, details?: FieldDetails) => FieldView;

function plainValueAt(data: object, path: string): FieldView["value"] {
  const value: unknown = foundry.utils.getProperty(data, path);
  return typeof value === "string" || typeof value === "number" || typeof value === "boolean" ? value : null;
}

function kindOf(stored: unknown): FieldView["kind"] {
  return typeof stored === "boolean" ? "checkbox" : typeof stored === "string" ? "text" : "number";
}

/** Describes the controls for some stored data. `embedded` is for an item or a condition on an actor's sheet. */
export function fieldsOf(data: object, embedded = false): FieldMaker {
  return (path, details = {}) => {
    const stored = plainValueAt(data, path);
    const shown = (value: FieldView["value"]): FieldView["value"] =>
      details.ac && typeof value === "number" ? typedAc(value) : value;
    const kind = details.kind ?? (details.options ? "select" : kindOf(stored));
    const entry = kind === "number" ? (details.entry ?? path) : "";
    return {
      ...details,
      kind,
      entry,
      usual: typeof details.placeholder === "number" ? details.placeholder : null,
      tip:
        entry && entryFor(entry).is === "total" ? t(`Sheet.tip.${entry === "hp.value" ? "hitPoints" : "total"}`) : "",
      path,
      embedded,
      label: details.label ?? t(`Sheet.field.${path.slice(path.lastIndexOf(".") + 1)}`),
      value: shown(stored),
      placeholder: String(shown(details.placeholder ?? "")),
    };
  };
}

export function choices(kind: string, values: readonly string[]): { options: SelectOption[] } {
  return { options: values.map((value) => ({ value, label: t(`Sheet.choice.${kind}.${value || "none"}`) })) };
}

export function fieldGroup(key: string, fields: readonly (FieldView | false)[], hint = ""): FieldGroup {
  return { key, title: t(`Sheet.group.${key}`), hint, fields: fields.filter((field) => field !== false) };
}

/** What is wrong with a formula, if anything. */
export function formulaProblem(text: string, level = 1): string | null {
  const reading = readFormula(atLevel(text, level));
  if (!reading.ok) return t(`Formula.${reading.problem}`);
  return reading.formula.foreign && !Roll.validate(reading.formula.foreign) ? t("Formula.unreadable") : null;
}
