import { t } from "../../../foundry/core/i18n.ts";
import { typedAc } from "../form/controls.ts";
import { readFormula } from "../../../engine/formula.ts";
import { entryFor } from "../../../rules/sheets/entries.ts";
import { atLevel } from "../../../rules/sheets/item-of.ts";

export interface SelectOption {
  readonly value: string;
  readonly label: string;
}

interface Details {
  /** By default, the string named after the path's last part. */
  readonly label?: string;
  /** What a screen reader calls it, where the label relies on the row that it is in. */
  readonly spoken?: string;
  readonly kind?: "text" | "area" | "ticks";
  readonly options?: readonly SelectOption[];
  /** For a number that can be typed over, the one in force. */
  readonly placeholder?: string | number;
  readonly problem?: string | null;
  /** An AC, which is stored ascending and typed as the world shows it. */
  readonly ac?: boolean;
  /** The kind of number, where its path does not say. */
  readonly entry?: string;
  readonly span?: "two" | "all";
}

export interface FieldView extends Omit<Details, "kind"> {
  readonly kind: "text" | "number" | "checkbox" | "select" | "area" | "ticks";
  readonly path: string;
  readonly embedded: boolean;
  readonly value: unknown;
  /** The number in force while the field is blank. */
  readonly usual: number | null;
  /** How to type in it, shown on hovering. */
  readonly tip: string;
}

export interface FieldGroup {
  readonly key: string;
  readonly title: string;
  readonly hint?: string;
  readonly fields: readonly FieldView[];
}

export type FieldMaker = (path: string, details?: Details) => FieldView;

function kindOf(stored: unknown): FieldView["kind"] {
  return typeof stored === "boolean" ? "checkbox" : typeof stored === "string" ? "text" : "number";
}

/** Describes the controls for some stored data. `embedded` is for an item or a condition on an actor's sheet. */
export function fieldsOf(data: object, embedded = false): FieldMaker {
  return (path, details = {}) => {
    const stored: unknown = foundry.utils.getProperty(data, path);
    const shown = (value: unknown): unknown => (details.ac && typeof value === "number" ? typedAc(value) : value);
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
