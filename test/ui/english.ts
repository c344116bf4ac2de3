import { vi } from "vitest";
import language from "../../lang/en.json" with { type: "json" };

function stringAt(key: string): string | undefined {
  const found = key.split(".").reduce((group, part) => group?.[part], language);
  return typeof found === "string" ? found : undefined;
}

/** Gives the code under test the shipped strings, and throws if it asks for one that is missing. */
export function speakEnglish(settings = { acDisplay: "both9" }) {
  vi.stubGlobal("game", {
    i18n: {
      has: (key) => stringAt(key) !== undefined,
      localize(key) {
        const found = stringAt(key);
        if (found === undefined) throw new Error(`There is no string ${key}.`);
        return found;
      },
    },
    settings: { get: (_, key) => settings[key] },
  });
}
