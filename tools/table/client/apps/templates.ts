import Handlebars from "handlebars";
import { asData, asText, type Data, isData } from "../../common/data.ts";
import { i18n } from "../core/i18n.ts";
import { escapeHTML } from "../core/utils.ts";

const CORE_TEMPLATES: Record<string, string> = {
  "templates/generic/tab-navigation.hbs": `<nav class="sheet-tabs tabs">{{#each tabs as |tab|}}
    <a class="{{tab.cssClass}}" data-action="tab" data-group="{{tab.group}}" data-tab="{{tab.id}}">
    {{#if tab.icon}}<i class="{{tab.icon}}" inert></i>{{/if}} <span>{{localize tab.label}}</span></a>{{/each}}</nav>`,
};

const compiled = new Map<string, Promise<Handlebars.TemplateDelegate>>();

async function fetchTemplate(path: string): Promise<Handlebars.TemplateDelegate> {
  if (CORE_TEMPLATES[path]) return Handlebars.compile(CORE_TEMPLATES[path]);
  const response = await fetch(path);
  if (!response.ok) throw new Error(`There is no template ${path}.`);
  return Handlebars.compile(await response.text(), { preventIndent: true });
}

async function getTemplate(path: string, name = path): Promise<Handlebars.TemplateDelegate> {
  const loading = compiled.get(path) ?? fetchTemplate(path);
  compiled.set(path, loading);
  const template = await loading;
  Handlebars.registerPartial(name, template);
  return template;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<unknown[]> {
  return Promise.all(
    Array.isArray(paths)
      ? paths.map((path) => getTemplate(path))
      : Object.entries(paths).map(([name, path]) => getTemplate(path, name)),
  );
}

export async function renderTemplate(path: string, data: unknown = {}): Promise<string> {
  return (await getTemplate(path))(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}

interface Call {
  hash: Data;
}

function selectOptions(choices: unknown, { hash }: Call): Handlebars.SafeString {
  const { selected, blank, localize, valueAttr, labelAttr = "label" } = hash;
  const chosen = (selected instanceof Set ? [...selected] : [selected].flat()).map(asText);
  const options = Object.entries(Array.isArray(choices) ? choices : asData(choices)).map(
    ([key, choice]: [string, unknown]) => {
      if (!isData(choice)) return [key, asText(choice)];
      return [
        asText(choice[asText(valueAttr ?? (Array.isArray(choices) && "value"))] ?? key),
        asText(choice[asText(labelAttr)]),
      ];
    },
  );
  if (typeof blank === "string") options.unshift(["", blank]);
  const html = options.map(([value = "", label = ""]) => {
    return `<option value="${escapeHTML(value)}"${chosen.includes(value) ? " selected" : ""}>${escapeHTML(localize ? i18n.localize(label) : label)}</option>`;
  });
  return new Handlebars.SafeString(html.join(""));
}

function numberFormat(value: unknown, { hash: { decimals = 0, sign } }: Call): string {
  const number = parseFloat(asText(value));
  return `${sign && number >= 0 ? "+" : ""}${number.toFixed(Number(decimals))}`;
}

Handlebars.registerHelper({
  localize: (key: unknown, { hash }: Call) =>
    Object.keys(hash).length > 0 ? i18n.format(String(key), hash) : i18n.localize(String(key)),
  checked: (value: unknown) => (value ? "checked" : ""),
  disabled: (value: unknown) => (value ? "disabled" : ""),
  concat: (...values: unknown[]) => new Handlebars.SafeString(values.slice(0, -1).join("")),
  ifThen: (test: unknown, yes: unknown, no: unknown) => (test ? yes : no),
  numberFormat,
  selectOptions,
  eq: (a: unknown, b: unknown) => a === b,
  ne: (a: unknown, b: unknown) => a !== b,
  lt: (a: number, b: number) => a < b,
  lte: (a: number, b: number) => a <= b,
  gt: (a: number, b: number) => a > b,
  gte: (a: number, b: number) => a >= b,
  not: (value: unknown) => !value,
  and: (...values: unknown[]) => values.slice(0, -1).every(Boolean),
  or: (...values: unknown[]) => values.slice(0, -1).some(Boolean),
});
