import { templatePath } from "../../../foundry/core/system.ts";

const PARTIALS = [
  "alarms",
  "button",
  "buttons",
  "conditions",
  "control",
  "field",
  "fields",
  "fold",
  "last-change",
  "limited",
  "list",
  "portrait",
  "row",
  "vitals",
];

let loading: Promise<unknown> | undefined;

/** Each is named `wpg-sheet-NAME` in the templates. */
export function loadPartials(): Promise<unknown> {
  return (loading ??= foundry.applications.handlebars.loadTemplates(
    Object.fromEntries(PARTIALS.map((name) => [`wpg-sheet-${name}`, templatePath(`sheets/parts/${name}`)])),
  ));
}
