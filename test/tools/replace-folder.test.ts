import { readdirSync, renameSync, symlinkSync, writeFileSync } from "node:fs";
import * as fs from "node:fs/promises";
import { join } from "node:path";
import { beforeEach, expect, it, vi } from "vitest";
import { install } from "../../tools/install/install.ts";
import { clearLeftovers, replaceFolder } from "../../tools/install/replace-folder.ts";
import { filesIn, scratch } from "./scratch.ts";

vi.mock("node:fs/promises", async (original) => {
  const real = await original<typeof fs>();
  return { ...real, cp: vi.fn(real.cp) };
});
vi.mock("node:fs", async (original) => {
  const real = await original<{ renameSync: typeof renameSync }>();
  return { ...real, renameSync: vi.fn(real.renameSync) };
});
const { renameSync: rename } = await vi.importActual<{ renameSync: typeof renameSync }>("node:fs");

const NEW = { "system.json": "new", "lang/en.json": "{}" };
const BEFORE = { "systems/game/system.json": "old", "systems/game/stale.mjs": "", "worlds/keep/world.json": "{}" };
const failure = (code: string) => Object.assign(new Error(code), { code });
const failing = (code: string) => () => {
  throw failure(code);
};

beforeEach(() => {
  vi.resetAllMocks();
});

it("installs where there is no systems folder yet", async () => {
  const target = join(scratch(), "Data/systems/game");
  expect(await replaceFolder(scratch(NEW), target)).toBe(false);
  expect(filesIn(target)).toEqual(NEW);
});

it("replaces an earlier install whole, and nothing else", async () => {
  const data = scratch(BEFORE);
  expect(await replaceFolder(scratch(NEW), join(data, "systems/game"))).toBe(true);
  expect(filesIn(join(data, "systems/game"))).toEqual(NEW);
  expect(readdirSync(join(data, "systems"))).toEqual(["game"]);
  expect(filesIn(join(data, "worlds"))).toEqual({ "keep/world.json": "{}" });
});

it("changes nothing when the disk fills half way", async () => {
  const data = scratch(BEFORE);
  vi.mocked(fs.cp).mockImplementationOnce(async (_, to) => {
    await fs.mkdir(to);
    writeFileSync(join(String(to), "system.json"), "new");
    throw failure("ENOSPC");
  });
  await expect(replaceFolder(scratch(NEW), join(data, "systems/game"))).rejects.toThrow("the disk is full");
  expect(filesIn(data)).toEqual(BEFORE);
});

it("puts the earlier install back when the swap fails half way", async () => {
  const data = scratch(BEFORE);
  vi.mocked(renameSync).mockImplementationOnce(rename).mockImplementationOnce(failing("EBUSY"));
  await expect(replaceFolder(scratch(NEW), join(data, "systems/game"))).rejects.toThrow("close Foundry");
  expect(filesIn(data)).toEqual(BEFORE);
});

it("keeps the earlier install, and says where, when even that fails", async () => {
  const data = scratch(BEFORE);
  vi.mocked(renameSync).mockImplementationOnce(rename).mockImplementation(failing("EPERM"));
  const message = await replaceFolder(scratch(NEW), join(data, "systems/game")).catch(String);
  const [, kept = ""] = /whole in (.*)\.$/.exec(String(message)) ?? [];
  expect(filesIn(kept)).toEqual({ "system.json": "old", "stale.mjs": "" });
});

it("leaves a link, and the folder behind it, alone", async () => {
  const [checkout, target] = [scratch({ "notes.md": "mine" }), join(scratch(), "game")];
  symlinkSync(checkout, target, "junction");
  await expect(replaceFolder(scratch(NEW), target)).rejects.toThrow("is a link");
  expect(filesIn(target)).toEqual({ "notes.md": "mine" });
});

it("names a systems folder that is a link to nowhere", async () => {
  const systems = join(scratch(), "systems");
  symlinkSync(join(scratch(), "unplugged"), systems, "junction");
  await expect(replaceFolder(scratch(NEW), join(systems, "game"))).rejects.toThrow("a link to a folder that is not");
});

it("leaves a git checkout alone", async () => {
  const target = scratch({ ".git/HEAD": "main" });
  await expect(replaceFolder(scratch(NEW), target)).rejects.toThrow("is a git checkout");
  expect(filesIn(target)).toEqual({ ".git/HEAD": "main" });
});

it.each(["ENOTEMPTY", "ENOENT", "EXDEV", "EIO"])("says %s in words", async (code) => {
  vi.mocked(renameSync).mockImplementationOnce(failing(code));
  const message = await replaceFolder(scratch(NEW), join(scratch(BEFORE), "systems/game")).catch(String);
  expect(String(message).split(": ").at(-1)).toMatch(/^[a-z ,/-]+\. Nothing was changed\.$/);
});

it("changes nothing and leaves nothing when it is interrupted while copying", async () => {
  const data = scratch(BEFORE);
  const listening = process.listeners("SIGINT");
  const replacing = replaceFolder(scratch(NEW), join(data, "systems/game"));
  vi.mocked(fs.cp).mockImplementationOnce(async () => process.listeners("SIGINT").at(-1)?.("SIGINT"));
  await expect(replacing).rejects.toThrow("it was interrupted. Nothing was changed");
  expect([filesIn(data), readdirSync(join(data, "systems"))]).toEqual([BEFORE, ["game"]]);
  expect(process.listeners("SIGINT")).toEqual(listening);
});

it.each([
  ["while copying", { "game/a": "old", ".game-99999999-abcdef/new/a": "ne" }, "old"],
  ["between the renames", { ".game-99999999-abcdef/new/a": "new", ".game-99999999-abcdef/old/a": "old" }, "old"],
  ["between the renames of release 1", { ".game-abcdef/new/a": "new", ".game-abcdef/old/a": "old" }, "old"],
  ["while tidying", { "game/a": "new", ".game-99999999-abcdef/old/a": "old", ".game-123456/": "" }, "new"],
])("clears up after an install that was killed %s", async (_, files, kept) => {
  const systems = scratch(files);
  await clearLeftovers(join(systems, "game"));
  expect([readdirSync(systems), filesIn(systems)]).toEqual([["game"], { "game/a": kept }]);
});

it("leaves a running install's folder, and other hidden folders, alone", async () => {
  const files = { [`.game-${process.ppid}-abcdef/new/a`]: "", ".game-backup/a": "", ".other-abcdef/new/a": "" };
  const systems = scratch(files);
  await clearLeftovers(join(systems, "game"));
  expect(filesIn(systems)).toEqual(files);
});

it.each([
  ["1.10.0", "1.9.0", /^Downgraded .*\nIt was version 1.10.0, and is now 1.9.0.\nA world/],
  ["1.1.0", "1.1.0-beta.1", /^Downgraded/],
  ["1.9.0", "1.10.0", /^Updated .*\nIt was version 1.9.0, and is now 1.10.0.\nRestart/],
  ["1.0.0", "1.0.0", /^Updated .*\nRestart/],
  ["mine", "1.0.0", /^Updated/],
])("says what it is to go from %s to %s, and keeps the address for updates", async (from, version, said) => {
  const manifest = "https://example.org/latest/system.json";
  const earlier = JSON.stringify({ version: from, manifest, download: "https://example.org/old.zip" });
  const systems = scratch({ "what-price-glory/system.json": earlier });
  const lines = await install(scratch({ "system.json": JSON.stringify({ version, id: "x" }) }), systems);
  expect(lines.join("\n")).toMatch(said);
  expect(JSON.parse(filesIn(systems)["what-price-glory/system.json"])).toEqual({ version, id: "x", manifest });
});
