import { readdirSync, symlinkSync, writeFileSync } from "node:fs";
import * as fs from "node:fs/promises";
import { join } from "node:path";
import { beforeEach, expect, it, vi } from "vitest";
import { replaceFolder } from "../../tools/install/replace-folder.ts";
import { filesIn, scratch } from "./scratch.ts";

vi.mock("node:fs/promises", async (original) => {
  const real = await original<typeof fs>();
  return { ...real, cp: vi.fn(real.cp), rename: vi.fn(real.rename) };
});
const { rename } = await vi.importActual<typeof fs>("node:fs/promises");

const NEW = { "system.json": "new", "lang/en.json": "{}" };
const BEFORE = { "systems/game/system.json": "old", "systems/game/stale.mjs": "", "worlds/keep/world.json": "{}" };
const failure = (code: string) => Object.assign(new Error(code), { code });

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
  vi.mocked(fs.rename).mockImplementationOnce(rename).mockRejectedValueOnce(failure("EBUSY"));
  await expect(replaceFolder(scratch(NEW), join(data, "systems/game"))).rejects.toThrow("close Foundry");
  expect(filesIn(data)).toEqual(BEFORE);
});

it("keeps the earlier install, and says where, when even that fails", async () => {
  const data = scratch(BEFORE);
  vi.mocked(fs.rename).mockImplementationOnce(rename).mockRejectedValue(failure("EPERM"));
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

it("leaves a git checkout alone", async () => {
  const target = scratch({ ".git/HEAD": "main" });
  await expect(replaceFolder(scratch(NEW), target)).rejects.toThrow("is a git checkout");
  expect(filesIn(target)).toEqual({ ".git/HEAD": "main" });
});
