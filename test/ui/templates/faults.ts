import { resolve } from "node:path";
import ts from "typescript";
import { type Line, type Sources, Translation } from "./translation.ts";

const TABLE = resolve("src/ui/contexts/templates.ts");
const RUNTIME = resolve("test/ui/templates/runtime.d.ts");
/** It is never written to disk. */
const TRANSLATED = resolve("src/ui/contexts/translated.ts");

const OPTIONS: ts.CompilerOptions = {
  strict: true,
  exactOptionalPropertyTypes: true,
  allowImportingTsExtensions: true,
  noEmit: true,
  types: [],
  lib: ["lib.es2023.d.ts"],
  target: ts.ScriptTarget.ES2023,
  module: ts.ModuleKind.Preserve,
};

const host = ts.createCompilerHost(OPTIONS);
const parsed = new Map<string, ts.SourceFile | undefined>();

function compile(code: string): ts.Program {
  parsed.set(TRANSLATED, ts.createSourceFile(TRANSLATED, code, ts.ScriptTarget.ES2023));
  return ts.createProgram([TRANSLATED, TABLE, RUNTIME], OPTIONS, {
    ...host,
    getSourceFile(name, version) {
      const path = resolve(name);
      if (!parsed.has(path)) parsed.set(path, host.getSourceFile(name, version));
      return parsed.get(path);
    },
  });
}

function linesOf(sources: Sources): Line[] {
  const translations = new Map([...sources.keys()].map((name) => [name, new Translation(sources, name)]));
  const partials = new Set([...translations.values()].flatMap(({ partials }) => [...partials]));
  const files = [...sources.keys()].map((name) => `"${name}": true`);
  return [
    { code: `import type { TemplateContexts } from "./templates.ts";`, origin: "the table" },
    { code: `({ ${files.join()} }) satisfies Record<keyof TemplateContexts, true>;`, origin: "the table" },
    ...[...translations].flatMap(([name, { lines }]) => (partials.has(name) ? [] : lines)),
  ];
}

/** Where the templates disagree with `TemplateContexts`, each as `template.hbs:line: the compiler's message`. */
export function faultsIn(sources: Sources): string[] {
  const lines = linesOf(sources);
  const program = compile(lines.map(({ code }) => code).join("\n"));
  // The contexts are checked too, since a type that does not resolve would let any path through.
  const files = program.getSourceFiles().filter((file) => !program.isSourceFileDefaultLibrary(file));
  const faults = files.flatMap((file) =>
    [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)].map(
      ({ start = 0, messageText }) => {
        const { line } = file.getLineAndCharacterOfPosition(start);
        const origin = file.fileName === TRANSLATED ? lines[line].origin : `${file.fileName}:${line + 1}`;
        return `${origin}: ${ts.flattenDiagnosticMessageText(messageText, " ")}`;
      },
    ),
  );
  return [...new Set(faults)];
}
