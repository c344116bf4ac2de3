import { mkdir, readdir, readFile, stat, writeFile } from "node:fs/promises";
import { dirname, join, relative, resolve, sep } from "node:path";
import { zipSync } from "fflate";
import * as v from "valibot";
import { causeOf } from "../shared/error-code.ts";
import { PROJECT_ROOT, SYSTEM_ID } from "../shared/paths.ts";
import { UserError } from "../shared/user-error.ts";

export const ZIP_NAME = `${SYSTEM_ID}.zip`;

export interface Links {
  readonly manifest?: string;
  readonly download?: string;
}

/** LevelDB's lock and its dated log, which it makes again. */
const TRANSIENT = /^packs\/.*\/(?:LOCK|LOG|LOG\.old)$/;
const SourceMap = v.looseObject({ sources: v.array(v.string()) });

function webAddress(option: string, typed: string): string {
  const url = URL.canParse(typed) ? new URL(typed) : undefined;
  if (url && /^https?:\/\/[^\s?#]+$/i.test(typed) && !url.username && !url.password) return url.href;
  throw new UserError(`--${option} must be a full http or https address with no ?, # or password, not "${typed}".`);
}

/** Where Foundry will look for updates and for the zip. With no address given there are none. */
export function releaseLinks(baseUrl: string | undefined, manifestUrl?: string): Links {
  if (baseUrl === undefined) {
    if (manifestUrl !== undefined) throw new UserError("--manifest-url needs --base-url, which says where the zip is.");
    return {};
  }
  const base = webAddress("base-url", baseUrl).replace(/\/+$/, "");
  const manifest = manifestUrl === undefined ? `${base}/system.json` : webAddress("manifest-url", manifestUrl);
  return { manifest, download: `${base}/${ZIP_NAME}` };
}

function withSlashes(path: string): string {
  return path.replaceAll(sep, "/");
}

/** A source map names its sources from where it was built; in a release they are named from the project's root. */
async function contentOf(file: string): Promise<Uint8Array> {
  const bytes = await readFile(file);
  if (!file.endsWith(".map")) return bytes;
  const map = v.parse(SourceMap, JSON.parse(bytes.toString()));
  const sources = map.sources.map((source) =>
    withSlashes(relative(PROJECT_ROOT, resolve(dirname(file), source))).replace(/^.*?(?=node_modules\/)/, ""),
  );
  return Buffer.from(JSON.stringify({ ...map, sources }));
}

/** Writes the zip that Foundry installs and its manifest. The same system always gives the same bytes. */
export async function writeRelease(system: string, outDir: string, links: Links): Promise<string[]> {
  const files: Record<string, Uint8Array> = {};
  for (const name of (await readdir(system, { recursive: true })).map(withSlashes).sort()) {
    const file = join(system, name);
    if (!TRANSIENT.test(name) && (await stat(file)).isFile()) files[name] = await contentOf(file);
  }
  const built = v.parse(v.looseObject({}), JSON.parse(await readFile(join(system, "system.json"), "utf8")));
  const manifest = Buffer.from(`${JSON.stringify({ ...built, ...links }, null, 2)}\n`);
  const zip = zipSync({ ...files, "system.json": manifest }, { level: 9, mtime: new Date(2020, 0, 1) });
  const [zipFile, manifestFile] = [join(outDir, ZIP_NAME), join(outDir, "system.json")];
  try {
    await mkdir(outDir, { recursive: true });
    await writeFile(zipFile, zip);
    await writeFile(manifestFile, manifest);
  } catch (error) {
    throw new UserError(`Cannot write to ${outDir}: ${causeOf(error)}.`);
  }
  return [zipFile, manifestFile];
}
