import { join } from "node:path";
import { build } from "vite";
import { PROJECT_ROOT } from "../shared/paths.ts";

const CLIENT = join(PROJECT_ROOT, "tools/table/client");

/** Writes the practice table's pages. */
export async function buildTable(outDir: string): Promise<void> {
  await build({
    configFile: false,
    root: CLIENT,
    logLevel: "warn",
    resolve: { alias: { handlebars: "handlebars/dist/handlebars.js" } },
    build: {
      outDir,
      emptyOutDir: true,
      license: { fileName: "library-licences.md" },
      target: "es2023",
      // Render hooks and stored rolls are named after their classes.
      minify: false,
      chunkSizeWarningLimit: 1000,
      rolldownOptions: { input: [join(CLIENT, "index.html"), join(CLIENT, "game.html")], output: { keepNames: true } },
    },
  });
}
