import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { PROJECT_ROOT, SYSTEM_ID } from "../shared/paths.ts";
import { aside, atMost, type Figure } from "./figure.ts";

const FOLDER = join(PROJECT_ROOT, "dist/system");

/** These scripts, and whatever they cannot run without. */
function withImports(names: readonly string[]): string[] {
  const all = new Set(names);
  for (const name of all) {
    const imports = readFileSync(join(FOLDER, name), "utf8").matchAll(/(?:from|import)\s*"\.\/([^"]+)"/g);
    for (const [, imported = ""] of imports) all.add(imported);
  }
  return [...all];
}

function kilobytes(names: readonly string[]): number {
  return names.reduce((sum, name) => sum + gzipSync(readFileSync(join(FOLDER, name)), { level: 9 }).length / 1000, 0);
}

export function sizeFigures(): Figure[] {
  const scripts = readdirSync(FOLDER).filter((name) => /\.m?js$/.test(name));
  const atStart = withImports([`${SYSTEM_ID}.mjs`]);
  /** What a client that has only the first script must fetch for these parts. */
  const part = (...names: string[]): string[] =>
    withImports(scripts.filter((script) => names.some((name) => script.startsWith(`${name}-`)))).filter(
      (script) => !atStart.includes(script),
    );
  const parts = {
    "The referee, which a GM's client fetches once the world is ready": part("office"),
    "The sheets, commands and dialogs, fetched with the first sheet": part("workings", "all", "dialogs"),
    "The forecast's worker, fetched with its window": part("forecast-worker"),
    "The reader of rules files, fetched when a GM imports one": part("rules-file"),
  };
  const counted = [...atStart, ...Object.values(parts).flat()];
  return [
    atMost("The system's script, as every client loads it, gzipped", kilobytes(atStart), 100, " KB"),
    ...Object.entries(parts).map(([label, names]) => aside(label, kilobytes(names), " KB")),
    aside(
      "The rest: windows, the stat block reader and the tracker's additions",
      kilobytes(scripts.filter((name) => !counted.includes(name))),
      " KB",
    ),
  ];
}
