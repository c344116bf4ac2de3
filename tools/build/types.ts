/** Writes the declarations of the API, and of what they refer to, into the folder given. */
import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import ts from "typescript";
import { PROJECT_ROOT } from "../shared/paths.ts";

const outDir = resolve(process.argv[2] ?? join(PROJECT_ROOT, "dist/types"));
const all = mkdtempSync(join(tmpdir(), "wpg-types-"));
const OPTIONS = "--noEmit false --noCheck --declaration --emitDeclarationOnly --rootDir src".split(" ");

try {
  // It leaves out any file that it cannot declare, as it does the sheets. That matters only if the API refers to one.
  const { stdout, stderr } = spawnSync(
    process.execPath,
    ["node_modules/typescript7/bin/tsc", ...OPTIONS, "--outDir", all],
    { cwd: PROJECT_ROOT, encoding: "utf8" },
  );
  rmSync(outDir, { recursive: true, force: true });
  // A set's iterator also visits what is added on the way.
  const due = new Set([join("ui", "api", "types.d.ts")]);
  for (const path of due) {
    const file = join(all, path);
    if (!existsSync(file)) throw new Error(`The API needs ${path}, which was not written.\n${stdout}${stderr}`);
    cpSync(file, join(outDir, path));
    for (const { fileName } of ts.preProcessFile(readFileSync(file, "utf8")).importedFiles)
      if (fileName.startsWith(".")) due.add(join(dirname(path), fileName.replace(/\.ts$/, ".d.ts")));
  }
} finally {
  rmSync(all, { recursive: true, force: true });
}
