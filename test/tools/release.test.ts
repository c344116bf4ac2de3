import { spawnSync } from "node:child_process";
import { cpSync, readFileSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { expect, it } from "vitest";
import { load } from "js-yaml";
import project from "../../package.json";
import system from "../../system.json";
import { buildCli } from "../../tools/build/cli.ts";
import { runPackage } from "../../tools/build/package-command.ts";
import { PROJECT_ROOT } from "../../tools/shared/paths.ts";
import { releaseLinks, writeRelease, ZIP_NAME } from "../../tools/build/release.ts";
import { exitCodeOf } from "../../tools/cli/command.ts";
import { captured } from "./command.ts";
import { filesIn, scratch } from "./scratch.ts";

const node = (...args: string[]) => spawnSync(process.execPath, args, { cwd: PROJECT_ROOT, encoding: "utf8" });
const pack = (...args: string[]) => captured(() => exitCodeOf(() => runPackage(args)));

it("gives the package and the system one version", () => {
  expect(system.version).toBe(project.version);
});

it("fills in addresses only from those given", () => {
  expect(releaseLinks(undefined)).toEqual({});
  expect(releaseLinks("https://example.org/v1/")).toEqual({
    manifest: "https://example.org/v1/system.json",
    download: "https://example.org/v1/what-price-glory.zip",
  });
  const latest = "https://example.org/latest/system.json";
  expect(releaseLinks("https://example.org/v1", latest).manifest).toBe(latest);
});

it.each(["", "example.org/v1", "ftp://example.org", "https://", "https://example.org/?v=1", "https://a:b@example.org"])(
  "refuses the base URL '%s'",
  (url) => {
    expect(() => releaseLinks(url)).toThrow("--base-url must be");
  },
);

it("zips the same system to the same bytes, whenever it was built", async () => {
  const zipAt = async (time: number) => {
    const built = scratch({ "system.json": "{}", "packs/a/CURRENT": "1", "packs/a/LOG": String(time) });
    utimesSync(join(built, "packs/a/CURRENT"), time, time);
    const [zip] = await writeRelease(built, scratch(), {});
    return readFileSync(zip);
  };
  expect(await zipAt(1e9)).toEqual(await zipAt(2e9));
});

it("packages the system with its manifest at the root, and all that the manifest names", async () => {
  const out = join(scratch(), "new folder");
  expect(await pack("--out", out, "--base-url", "https://example.org/v1")).toMatchObject({ status: 0 });
  const files = unzipSync(readFileSync(join(out, ZIP_NAME)));
  const manifest = strFromU8(files["system.json"]);
  expect(manifest).toBe(readFileSync(join(out, "system.json"), "utf8"));
  expect(JSON.parse(manifest)).toMatchObject({ id: system.id, download: `https://example.org/v1/${ZIP_NAME}` });
  const named = [...system.esmodules, ...system.styles, ...system.languages.map(({ path }) => path)];
  expect(Object.keys(files)).toEqual(expect.arrayContaining(named));
});

it("will not package over the project's own manifest", async () => {
  expect(await pack("--out", PROJECT_ROOT)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("overwritten"),
  });
});

it("bundles a command that installs with only the package's dependencies", async () => {
  const root = scratch({ "dist/system/system.json": "{}", "node_modules/@foundryvtt/": "", "foundry/Data/": "" });
  cpSync(join(PROJECT_ROOT, "package.json"), join(root, "package.json"));
  for (const name of Object.keys(project.dependencies)) {
    symlinkSync(join(PROJECT_ROOT, "node_modules", name), join(root, "node_modules", name), "junction");
  }
  await buildCli(join(root, "dist/cli"));
  const command = join(root, project.bin["what-price-glory"]);
  expect(readFileSync(command, "utf8")).toMatch(/^#!\/usr\/bin\/env node\n/);
  expect(node(command, "install", join(root, "foundry")).status).toBe(0);
  expect(filesIn(join(root, "foundry"))).toEqual({ "Data/systems/what-price-glory/system.json": "{}" });
  expect(node(command, "install", join(root, "gone"))).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^There is no folder/),
  });
  const input = Buffer.from('{ "name": "Touché", "creatures": {}, "steps": [] }', "latin1");
  expect(spawnSync(process.execPath, [command, "replay", "-"], { input }).stdout.toString()).toContain('"Touché"');
  const sides = JSON.stringify({ party: { Fighter: 1, Cleric: 1 }, foes: { Orc: 4 }, fights: 60 });
  const forecast = (workers: string) =>
    spawnSync(process.execPath, [command, "forecast", "-", "--workers", workers], {
      input: sides,
      cwd: root,
      encoding: "utf8",
    });
  const alone = forecast("1").stdout;
  expect(JSON.parse(alone)).toMatchObject({ fights: 60, party: [{ name: "Fighter" }, { name: "Cleric" }] });
  expect(forecast("2").stdout).toBe(alone);
  writeFileSync(join(root, "dist/cli/forecast-worker.mjs"), "process.exit(3);");
  expect(forecast("2")).toMatchObject({ status: 1, stdout: "", stderr: expect.stringMatching(/^A worker failed/) });
});

it.skipIf(process.platform === "win32").each([
  ["v1.1.0", false],
  ["v1.1.0-beta.1", true],
])("publishes %s with prerelease %s", (tag, prerelease) => {
  const { run } = load(readFileSync(".github/workflows/release.yml", "utf8")).jobs.release.steps.at(-1);
  const env = { GITHUB_REF_NAME: tag, PATH: process.env["PATH"] };
  const { stdout } = spawnSync("sh", ["-c", `gh() { echo "$@"; }\n${run}`], { env, encoding: "utf8" });
  expect(stdout).toMatch(new RegExp(`^release create ${tag} .* --prerelease=${prerelease}`));
});
