import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import manifest from "../../system.json" with { type: "json" };
import { CONDITION_NAMES } from "../../src/rules/game/rulebook.ts";
import { GRAPPLE_CHECKS, MANEUVERS } from "../../src/rules/packets/maneuvers/maneuvers.ts";
import { buildPacks, writePack } from "../../tools/packs/build.ts";
import { PROJECT_ROOT } from "../../tools/shared/paths.ts";
import { filesIn, scratch } from "../tools/scratch.ts";
import { icons, pack, packs, withEmbedded } from "./shipped.ts";

const IDS = join(PROJECT_ROOT, "test/fixtures/pack-ids.json");
const everything = withEmbedded(packs.flatMap(({ documents }) => documents));

test("every declared pack comes back whole through the official extractor", { timeout: 60_000 }, async () => {
  const out = scratch();
  await buildPacks(out);
  for (const { name, path } of manifest.packs) {
    await extractPack(join(out, path), join(out, "extracted", name));
    const extracted = Object.values(filesIn(join(out, "extracted", name))).map((text) => JSON.parse(text));
    const byId = (a, b) => a._id.localeCompare(b._id);
    expect(extracted.sort(byId), name).toMatchObject(pack(name).toSorted(byId));
  }
  expect([...icons.files.keys()].filter((path) => !existsSync(join(out, path)))).toEqual([]);
});

const withEffect = { _id: "item", name: "Ring", effects: [{ _id: "effect", name: "Glow" }] };
const token = { _id: "token", delta: { _id: "delta", items: [withEffect] } };

test.each([
  ["Item", withEffect],
  ["Actor", { _id: "actor", name: "Elf", items: [withEffect] }],
  ["Scene", { _id: "scene", name: "Cave", tokens: [token], walls: [{ _id: "wall", c: [0, 0, 1, 1] }] }],
])("a pack of type %s keeps its folders, and what is embedded at any depth", async (type, document) => {
  const [out, folder] = [scratch(), { _id: "folder", name: "Mine", type }];
  await writePack({ type, documents: [document], folders: [folder] }, join(out, "pack"));
  await extractPack(join(out, "pack"), join(out, "extracted"));
  const extracted = Object.values(filesIn(join(out, "extracted"))).map((text) => JSON.parse(text));
  const inOrder = extracted.toSorted((a, b) => a._id.localeCompare(b._id));
  expect(inOrder).toMatchObject([document, folder].toSorted((a, b) => a._id.localeCompare(b._id)));
});

test.each([
  ["weapons", 30],
  ["armour", 8],
  ["gear", 25],
  ["spells", 20],
  ["monsters", 150],
  ["characters", 4],
  ["tables", 4],
])("%s has at least %i entries", (name, least) => {
  expect(pack(name).length).toBeGreaterThanOrEqual(least);
});

test("no id that has shipped is ever lost", async () => {
  const ids = Object.fromEntries(
    packs.map(({ name, documents }) => [
      name,
      Object.fromEntries(withEmbedded(documents).map((document) => [document._id, document.name ?? ""])),
    ]),
  );
  const lost = Object.entries(JSON.parse(readFileSync(IDS, "utf8"))).flatMap(([name, shipped]) =>
    Object.entries(shipped).filter(([id]) => ids[name]?.[id] === undefined),
  );
  expect(lost).toEqual([]);
  await expect(`${JSON.stringify(ids, null, 2)}\n`).toMatchFileSnapshot(IDS);
});

test("every document has an id of its own, and the oldest core version that the system runs on", () => {
  expect(new Set(everything.map(({ _id }) => _id)).size).toBe(everything.length);
  expect(everything.filter(({ _id }) => !/^[a-zA-Z0-9]{16}$/.test(_id))).toEqual([]);
  expect(new Set(everything.map(({ _stats }) => _stats.coreVersion))).toEqual(new Set(["13.347"]));
});

test("every pack is in a folder, and players cannot read the monsters", () => {
  const filed = (folders = []) => folders.flatMap((folder) => [...folder.packs, ...filed(folder.folders)]);
  expect(filed(manifest.packFolders).sort()).toEqual(packs.map(({ name }) => name).sort());
  const hidden = manifest.packs.filter(({ ownership }) => ownership.PLAYER === "NONE").map(({ name }) => name);
  expect(hidden).toEqual(expect.arrayContaining(["monsters", "adventures"]));
});

test("every condition, action and type of document has an icon with a size", () => {
  const wanted = [
    ...CONDITION_NAMES.map((name) => `conditions/${name}`),
    ...["attack", "turn", ...MANEUVERS, ...GRAPPLE_CHECKS].map((name) => `actions/${name}`),
    ...Object.keys({ ...manifest.documentTypes.Actor, ...manifest.documentTypes.Item }).map(
      (type) => `defaults/${type}`,
    ),
  ];
  const sized = /^<svg [^>]*width="\d+" height="\d+"/;
  expect(wanted.filter((name) => !sized.test(icons.files.get(`icons/${name}.svg`)))).toEqual([]);
});

test("the credits name the author of every glyph in use, and of no other", () => {
  const lines = readFileSync(join(PROJECT_ROOT, "CREDITS.md"), "utf8").matchAll(/made by \*\*.+\*\*: (.+)\./g);
  expect([...lines].flatMap(([, glyphs]) => glyphs.split(", ")).sort()).toEqual([...icons.glyphs].sort());
});
