import { SYSTEM_ID } from "../../foundry/core/system.ts";
import type { SheetFrame } from "../contexts/sheets.ts";
import type { TemplateContexts, TemplateName } from "../contexts/templates.ts";
import type { WindowFrame } from "../contexts/windows.ts";

type TemplatePath<Name extends string> = `systems/${typeof SYSTEM_ID}/templates/${Name}.hbs`;

/** An application's `PARTS`. */
type Parts = Readonly<Record<string, { readonly template: string }>>;

type TakerOf<Path> =
  Path extends TemplatePath<infer Name extends TemplateName>
    ? (context: TemplateContexts[Name]) => void
    : (context: never) => void;

/** Foundry gives every part the same context, so it must have what each of their templates reads. */
type ContextOf<Own extends Parts> =
  TakerOf<Own[keyof Own]["template"]> extends (context: infer All) => void ? All : never;

/** What a window with these parts must supply. */
export type WindowViewOf<Own extends Parts> = Omit<ContextOf<Own>, keyof WindowFrame>;

/** What a sheet with these parts must supply for a user who may see it all. */
export type SheetViewOf<Own extends Parts> = Omit<
  Exclude<ContextOf<Own>, { limited: true }>,
  keyof SheetFrame | "limited"
>;

/** Its type keeps the name, from which an application's context is worked out. */
export function templatePath<Name extends TemplateName>(name: Name): TemplatePath<Name> {
  return `systems/${SYSTEM_ID}/templates/${name}.hbs`;
}

export function renderTemplate<Name extends TemplateName>(
  name: Name,
  context: TemplateContexts[Name],
): Promise<string> {
  return foundry.applications.handlebars.renderTemplate(templatePath(name), { ...context });
}
