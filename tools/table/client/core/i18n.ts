import { asText, type Data, expandObject, getProperty } from "../../common/data.ts";
import { strict } from "./strict.ts";

const SYSTEM_PREFIX = "WPG.";
let translations: Data | undefined;

export function setTranslations(data: Data): void {
  translations = expandObject(data);
}

function localize(key: string): string {
  const text = getProperty(translations, key);
  if (typeof text === "string") return text;
  if (key.startsWith(SYSTEM_PREFIX))
    console.error(translations ? `No translation of ${key}.` : `${key} was read before i18nInit.`);
  return key;
}

export const i18n = strict("game.i18n", {
  lang: "en",
  localize,
  has: (key: string): boolean => typeof getProperty(translations, key) === "string",
  format: (key: string, data: Data = {}): string =>
    localize(key).replace(/\{([^}]+)\}/g, (_match, name: string) => String(data[name])),
});

export function typeLabel(documentName: string, type: unknown): string {
  const key = `TYPES.${documentName}.${asText(type)}`;
  return i18n.has(key) ? localize(key) : asText(type);
}
