import { chmod } from "node:fs/promises";
import { join } from "node:path";
import { build } from "vite";
import project from "../../package.json" with { type: "json" };
import { PROJECT_ROOT } from "../shared/paths.ts";

/** Bundles the command line, so that it runs with no TypeScript and none of the development packages. */
export async function buildCli(outDir: string): Promise<void> {
  await build({
    configFile: false,
    root: PROJECT_ROOT,
    logLevel: "warn",
    publicDir: false,
    ssr: { noExternal: true, external: Object.keys(project.dependencies) },
    build: {
      ssr: "tools/cli/main.ts",
      target: "node20",
      outDir,
      emptyOutDir: true,
      license: { fileName: "library-licences.md" },
      // Flat, so that every chunk is as far below the package's root as its source in tools/ is.
      rolldownOptions: { output: { entryFileNames: "main.mjs", chunkFileNames: "[name]-[hash].mjs" } },
    },
  });
  await chmod(join(outDir, "main.mjs"), 0o755);
}
