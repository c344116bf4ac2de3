import { readdirSync, readFileSync } from "node:fs";
import ts from "typescript";
import { CRITICAL_ROWS } from "../src/rules/packets/critical-table/rows.ts";

function filesIn(folder: string, ending: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(ending))
    .map((name) => `${folder}/${name}`);
}

export const TEMPLATES = filesIn("templates", ".hbs").map((file) => readFileSync(file, "utf8"));

/** A key that the source asks for. Each `${…}` in it is a blank, with the values that it can have. */
export interface Mention {
  text: string;
  /** What comes before the first blank. */
  start: string;
  pattern: RegExp;
  blanks: ReadonlySet<unknown>[];
}

function mention(parts: string[], blanks: Mention["blanks"]): Mention {
  const pattern = new RegExp(`^${parts.map((part) => part.replace(/\W/g, "\\$&")).join("(\\w+)")}$`);
  return { text: parts.join("${}"), start: parts[0], pattern, blanks };
}

/** The compiler says what a blank can be. One that it knows only as a string can be any name in the source. */
export function mentionsOf(sections: string[]): Mention[] {
  const files = filesIn("src", ".ts");
  // Foundry's types and the DOM's are slow to load, and name no key.
  const program = ts.createProgram(files, {
    strict: true,
    types: [],
    lib: ["lib.es2023.d.ts"],
    target: ts.ScriptTarget.ES2023,
    module: ts.ModuleKind.Preserve,
    paths: { "fvtt-types/*": [`${process.cwd()}/src/main.ts`] },
  });
  const checker = program.getTypeChecker();
  const names = new Set(CRITICAL_ROWS.map(({ narration }) => narration));
  const mentions = new Map<string, Mention>();

  function valuesOf(blank: ts.Expression): ReadonlySet<unknown> {
    const type = checker.getNonNullableType(checker.getTypeAtLocation(blank));
    const options = type.isUnion() ? type.types : [type];
    return options.every((option) => option.isLiteral()) ? new Set(options.map(({ value }) => String(value))) : names;
  }

  function isKey(start: string, { parent }: ts.Node): boolean {
    const isAsked = ts.isCallExpression(parent) && parent.expression.getText() === "t";
    const [section, ...rest] = start.replace(/^WPG\./, "").split(".");
    return (
      /^[A-Z][\w.]*$/.test(start) &&
      section !== "" &&
      (isAsked || start.startsWith("WPG.") || (rest.length > 0 && sections.includes(section)))
    );
  }

  function visit(node: ts.Node) {
    if (ts.isStringLiteralLike(node)) {
      const key = node.text.replace(/^WPG\./, "");
      if (isKey(node.text, node)) mentions.set(key, mention([key], []));
      else if (/^[\w.]+$/.test(key)) for (const name of key.split(".")) names.add(name);
    } else if (ts.isTemplateExpression(node) && isKey(node.head.text, node)) {
      const parts = [node.head.text.replace(/^WPG\./, ""), ...node.templateSpans.map(({ literal }) => literal.text)];
      mentions.set(
        `at ${mentions.size}`,
        mention(
          parts,
          node.templateSpans.map(({ expression }) => valuesOf(expression)),
        ),
      );
    } else if (ts.isTemplateExpression(node) && /^\w+$/.test(node.head.text + node.templateSpans[0].literal.text)) {
      // A name that is itself put together, such as `${direction}Ac`.
      const [{ expression, literal }] = node.templateSpans;
      const values = valuesOf(expression);
      if (values !== names) for (const value of values) names.add(`${node.head.text}${value}${literal.text}`);
    } else if (ts.isObjectLiteralExpression(node)) {
      for (const { name } of node.properties) if (name && ts.isIdentifier(name)) names.add(name.text);
    }
    ts.forEachChild(node, visit);
  }

  for (const file of files) visit(program.getSourceFile(file) as ts.SourceFile);
  for (const [, key] of TEMPLATES.join().matchAll(/["']WPG\.([\w.]+)/g))
    mentions.set(key, key.endsWith(".") ? mention([key, ""], [names]) : mention([key], []));
  return [...mentions.values()];
}

export function canAskFor({ start, pattern, blanks }: Mention, key: string): boolean {
  const match = key.startsWith(start) && pattern.exec(key);
  return !!match && blanks.every((values, index) => values.has(match[index + 1]));
}
