import { mkdtemp, realpath, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { typedPath } from "../cli/command.ts";
import { PROJECT_ROOT } from "../shared/paths.ts";
import { UserError } from "../shared/user-error.ts";
import { releaseLinks, writeRelease } from "./release.ts";
import { buildSystem } from "./system.ts";

const USAGE = "Usage: npm run package -- --out DIR [--base-url URL] [--manifest-url URL]";

export async function runPackage(args: string[]): Promise<number> {
  const text = { type: "string" } as const;
  const { values } = parseArgs({ args, options: { out: text, "base-url": text, "manifest-url": text } });
  if (!values.out) throw new UserError(`Say where to write the zip.\n${USAGE}`);
  const outDir = typedPath(values.out);
  if (outDir === resolve(PROJECT_ROOT)) {
    throw new UserError("--out cannot be the project's root, because its own system.json would be overwritten.");
  }
  const links = releaseLinks(values["base-url"], values["manifest-url"]);
  const scratch = await realpath(await mkdtemp(join(tmpdir(), "what-price-glory-")));
  try {
    const system = join(scratch, "system");
    await buildSystem(system);
    for (const file of await writeRelease(system, outDir, links)) console.log(`Wrote ${file}`);
    return 0;
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}
