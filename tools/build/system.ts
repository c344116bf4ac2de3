import { cp, rm } from "node:fs/promises";
import { join } from "node:path";
import { build, type Plugin } from "vite";
import { buildPacks } from "../packs/build.ts";
import { PROJECT_ROOT, SYSTEM_ID } from "../shared/paths.ts";
import { linkTable } from "./link-table.ts";

const COPIED = ["system.json", "LICENSE", "CREDITS.md", "lang", "templates"];

/** A module goes whole into one chunk. With a copy of its own for the referee, the first script only inflates. */
const OWN_DEFLATE: Plugin = {
  name: "own-deflate",
  enforce: "pre",
  async resolveId(source, importer) {
    if (source !== "fflate" || !importer?.endsWith("/pack-card.ts")) return null;
    const library = await this.resolve(source, importer);
    return library && { ...library, id: `${library.id}?deflate` };
  },
};

/** Writes the folder that Foundry installs. */
export async function buildSystem(outDir: string): Promise<void> {
  await rm(outDir, { recursive: true, force: true });
  await build({
    configFile: false,
    root: PROJECT_ROOT,
    base: "./",
    logLevel: "warn",
    plugins: [OWN_DEFLATE, linkTable("core")],
    worker: { format: "es" },
    build: {
      outDir,
      emptyOutDir: false,
      assetsDir: "",
      license: { fileName: "library-licences.md" },
      sourcemap: true,
      lib: { entry: "src/main.ts", formats: ["es"], fileName: () => `${SYSTEM_ID}.mjs`, cssFileName: SYSTEM_ID },
      rolldownOptions: {
        output: {
          minify: true,
          // A library keeps its hints for the next bundler, and there is none.
          comments: { annotation: false, jsdoc: false },
          // What every client needs is one file, and each window is fetched when first opened.
          codeSplitting: { groups: [{ name: "core", tags: ["$initial"] }] },
          chunkFileNames: "[name]-[hash].mjs",
        },
      },
    },
  });
  await Promise.all(COPIED.map((name) => cp(join(PROJECT_ROOT, name), join(outDir, name), { recursive: true })));
  await cp(join(PROJECT_ROOT, "node_modules/@fontsource/alegreya/LICENSE"), join(outDir, "alegreya-licence.txt"));
  await buildPacks(outDir);
}
