import type { TemplateName } from "../contexts/templates.ts";
import { templatePath } from "./templates.ts";

type SheetPartial<Name = TemplateName> = Name extends `sheets/parts/${infer Short}` ? Short : never;

/** Each is named `wpg-sheet-NAME` in the templates. */
const PARTIALS: Record<`wpg-sheet-${SheetPartial}`, string> = {
  "wpg-sheet-alarms": templatePath("sheets/parts/alarms"),
  "wpg-sheet-button": templatePath("sheets/parts/button"),
  "wpg-sheet-buttons": templatePath("sheets/parts/buttons"),
  "wpg-sheet-class-table": templatePath("sheets/parts/class-table"),
  "wpg-sheet-conditions": templatePath("sheets/parts/conditions"),
  "wpg-sheet-control": templatePath("sheets/parts/control"),
  "wpg-sheet-field": templatePath("sheets/parts/field"),
  "wpg-sheet-fields": templatePath("sheets/parts/fields"),
  "wpg-sheet-fold": templatePath("sheets/parts/fold"),
  "wpg-sheet-last-change": templatePath("sheets/parts/last-change"),
  "wpg-sheet-limited": templatePath("sheets/parts/limited"),
  "wpg-sheet-list": templatePath("sheets/parts/list"),
  "wpg-sheet-portrait": templatePath("sheets/parts/portrait"),
  "wpg-sheet-row": templatePath("sheets/parts/row"),
  "wpg-sheet-fallen": templatePath("sheets/parts/fallen"),
  "wpg-sheet-plate": templatePath("sheets/parts/plate"),
  "wpg-sheet-stone": templatePath("sheets/parts/stone"),
  "wpg-sheet-story": templatePath("sheets/parts/story"),
  "wpg-sheet-story-button": templatePath("sheets/parts/story-button"),
  "wpg-sheet-tale": templatePath("sheets/parts/tale"),
  "wpg-sheet-vitals": templatePath("sheets/parts/vitals"),
};

let loading: Promise<unknown> | undefined;

export function loadPartials(): Promise<unknown> {
  return (loading ??= foundry.applications.handlebars.loadTemplates(PARTIALS));
}
