import { compareVersions, validate } from "compare-versions";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";

const text = v.fallback(v.optional(v.string()), undefined);
const ManifestSchema = v.looseObject({ version: text, manifest: text });
export type Manifest = v.InferOutput<typeof ManifestSchema>;

/** Blank if the folder has none that can be read, since a broken install is there to be replaced. */
export function manifestIn(folder: string): Manifest {
  try {
    return v.parse(ManifestSchema, JSON.parse(readFileSync(join(folder, "system.json"), "utf8")));
  } catch {
    return { version: undefined, manifest: undefined };
  }
}

/** Foundry looks for updates at the installed manifest's address, which a build from source does not have. */
export function keptAddress(earlier: Manifest, fresh: Manifest): Record<string, string> {
  if (!earlier.manifest || fresh.manifest) return {};
  return { "system.json": `${JSON.stringify({ ...fresh, manifest: earlier.manifest }, null, 2)}\n` };
}

export function isDowngrade({ version: from = "" }: Manifest, { version: to = "" }: Manifest): boolean {
  return validate(from) && validate(to) && compareVersions(from, to) > 0;
}
