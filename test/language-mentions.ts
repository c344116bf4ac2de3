import { readdirSync, readFileSync } from "node:fs";
import { parseSync, Visitor } from "vite";
import { CRITICAL_ROWS } from "../src/rules/packets/critical-rows.ts";

function filesIn(folder: string, ending: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(ending))
    .map((name) => readFileSync(`${folder}/${name}`, "utf8"));
}

export const TEMPLATES = filesIn("templates", ".hbs");

/** The values that the source could put in a key: its strings that are names or paths, and the keys of its objects. */
const NAMES = new Set(CRITICAL_ROWS.map(({ narration }) => narration));

function hear(text: string) {
  if (/^[\w.]+$/.test(text) && !/^[A-Z]\w*\./.test(text)) for (const name of text.split(".")) NAMES.add(name);
}

const visitor = new Visitor({
  Literal: ({ value }) => typeof value === "string" && hear(value),
  ObjectExpression: ({ properties }) => properties.forEach(({ key }) => key?.name && hear(key.name)),
});
for (const source of filesIn("src", ".ts")) visitor.visit(parseSync("source.ts", source).program);

export interface Mention {
  text: string;
  /** What comes before its first `${…}`. */
  start: string;
  pattern: RegExp;
}

/** Every key that the source asks for or names, as a pattern in which a `${…}` stands for one name. */
export function mentionsOf(sections: string[]): Mention[] {
  const source = [...filesIn("src/foundry", ".ts"), ...filesIn("src/ui", ".ts"), ...TEMPLATES].join("\n");
  const texts = [
    ...source.matchAll(/(?:\bt\(\s*["`]|["'`]WPG\.)([A-Z](?:[\w.]|\$\{[^}]*\})*)/g),
    ...source.matchAll(new RegExp(`["\`]((?:${sections.join("|")})\\.(?:[\\w.]|\\$\\{[^}]*\\})+)`, "g")),
  ].map(([, text = ""]) => text);
  return [...new Set(texts)].map((text) => {
    const parts = text.replace(/\.$/, ".${}").split(/\$\{[^}]*\}/);
    const pattern = new RegExp(`^${parts.map((part) => part.replaceAll(".", "\\.")).join("(\\w+)")}$`);
    return { text, start: parts[0], pattern };
  });
}

export function canAskFor({ start, pattern }: Mention, key: string): boolean {
  const match = key.startsWith(start) && pattern.exec(key);
  return !!match && match.slice(1).every((name) => NAMES.has(name));
}
