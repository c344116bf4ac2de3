import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { build } from "vite";

/** Bundled as the system is, since a TypeScript loader adds a cost to every call between files. Gives the script. */
export async function bundle(root: string, name: "engine" | "fights"): Promise<string> {
  const outDir = join(root, "dist/bench", name);
  await build({
    configFile: false,
    root,
    logLevel: "warn",
    ssr: { noExternal: ["pure-rand"] },
    build: { ssr: `tools/bench/${name}.ts`, outDir, rolldownOptions: { output: { entryFileNames: "main.mjs" } } },
  });
  return join(outDir, "main.mjs");
}

/** Runs it in a new process, and reads the JSON that it prints. */
export function printedBy(script: string, ...words: string[]): unknown {
  return JSON.parse(execFileSync(process.execPath, [script, ...words]).toString());
}
