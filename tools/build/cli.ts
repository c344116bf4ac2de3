import { chmod } from "node:fs/promises";
import { join } from "node:path";
import { build, type Plugin } from "vite";
import project from "../../package.json" with { type: "json" };
import { shipped } from "../cli/shipped.ts";
import { PROJECT_ROOT } from "../shared/paths.ts";

/** The package has no sources of the compendia, so the command carries what it would read from them. */
function shippedAsData(): Plugin {
  const text = JSON.stringify(JSON.stringify(shipped()));
  const module = `let read; export const shipped = () => (read ??= JSON.parse(${text}));`;
  return { name: "shipped-as-data", load: (id) => (id.endsWith("/tools/cli/shipped.ts") ? module : null) };
}

/** Bundles the command line, so that it runs with no TypeScript and none of the development packages. */
export async function buildCli(outDir: string): Promise<void> {
  await build({
    configFile: false,
    root: PROJECT_ROOT,
    logLevel: "warn",
    publicDir: false,
    plugins: [shippedAsData()],
    ssr: { noExternal: true, external: Object.keys(project.dependencies) },
    build: {
      ssr: true,
      target: "node20",
      outDir,
      emptyOutDir: true,
      license: { fileName: "library-licences.md" },
      // Flat, so that every chunk is as far below the package's root as its source in tools/ is.
      rolldownOptions: {
        input: ["tools/cli/main.ts", "tools/cli/forecast-worker.ts"],
        output: { entryFileNames: "[name].mjs", chunkFileNames: "[name]-[hash].mjs" },
      },
    },
  });
  await chmod(join(outDir, "main.mjs"), 0o755);
}
