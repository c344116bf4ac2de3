import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, symlinkSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { dump } from "js-yaml";
import { Batch, documentsInBytes } from "../../src/convert/batch.ts";
import { MOST_ACTORS, MOST_FILE_BYTES } from "../../src/convert/model/limits.ts";
import { writePack } from "../../tools/packs/build.ts";
import { command } from "../tools/command.ts";
import { scratch } from "../tools/scratch.ts";
import { BRYN, GNAWER, HERON, item, LURCHER, MONSTERS, PARTY } from "./exports.ts";

const json = (value) => JSON.stringify(value, null, 2);

/** Runs the command as if it were typed in that folder. */
async function convert(folder, ...args) {
  vi.stubEnv("npm_command", "run");
  vi.stubEnv("INIT_CWD", folder);
  onTestFinished(() => vi.unstubAllEnvs());
  const result = await command("convert", ...args);
  const actors = JSON.parse(result.stdout);
  return { ...result, actors, names: actors.map(({ name }) => name) };
}

test("it prints each actor's numbers in the order given, from JSON and YAML", async () => {
  const files = {
    "z.yml": dump(LURCHER),
    "party.json": `\ufeff${json(PARTY)}`,
    "a.JSON": json(HERON),
    "gnawer.yaml": dump(GNAWER),
  };
  const { status, stderr, actors } = await convert(scratch(files), ...Object.keys(files));
  expect([status, stderr]).toEqual([0, ""]);
  expect(actors.map(({ name, ac, attackBonus, hitDice, morale }) => [name, ac, attackBonus, hitDice, morale])).toEqual([
    ["Bog Lurcher", 12, 3, 3, 8],
    ["Bryn Ashdown", 16, 0, 2, null],
    ["Isolde of the Fen", 11, 1, 2, null],
    ["Tobit Reed", 14, 2, 3, null],
    ["Iron Heron", 17, 8, 9, 10],
    ["Marsh Gnawer", 13, 4, 2, 9],
  ]);
  expect(actors[0].warnings).toEqual([expect.stringContaining("Check its routines")]);
});

test("a file that was passed round by hand reads as its clean form", async () => {
  const retyped = json(GNAWER)
    .replace(/(?<=": )(-?\d+)/g, '"$1"')
    .replaceAll('"weapon"', '"Weapon"')
    .replace("Marsh Gnawer", "Marsh\u00a0Gnawer ");
  const folder = scratch({
    "clean.json": json(GNAWER),
    "worn.json": Buffer.from(`\ufeff\`\`\`json\r\n${retyped}\r\n\`\`\`\r\n`, "utf16le"),
  });
  const { status, actors } = await convert(folder, "clean.json", "worn.json");
  expect([status, actors[1]]).toEqual([0, actors[0]]);
});

test("each bad file is named with its cause, and the good ones still print", async () => {
  const bad = {
    "cut.json": [json(BRYN).slice(0, 200), "it is not JSON: line"],
    "empty.json": ["", "it is empty"],
    "picture.json": [new Uint8Array([137, 80, 78, 71, 0, 0, 0, 13]), "not text"],
    "list.json": ["[1, 2]", "not a Foundry document"],
    "fifth.json": [
      json({ name: "Tav", type: "character", system: { attributes: {} }, _stats: { systemId: "dnd5e" } }),
      "“dnd5e”",
    ],
    "hollow.json": [json({ ...GNAWER, system: {} }), "no hit points"],
    "wagon.json": [json({ ...HERON, type: "vehicle", prototypeToken: {} }), "“vehicle”"],
    "tabs.yml": ["a: [1\nb: 2", "it is not YAML: line 2"],
    "printed.json": [json([{ name: "Orc", hitDice: 1, warnings: [] }]), "what the convert command prints"],
  };
  const folder = scratch({
    ...Object.fromEntries(Object.entries(bad).map(([name, [text]]) => [name, text])),
    "good.json": json(GNAWER),
  });
  const { status, stderr, names } = await convert(folder, ...Object.keys(bad), "absent.json", "good.json");
  expect([status, names]).toEqual([1, ["Marsh Gnawer"]]);
  const lineOf = (name) => stderr.split("\n").find((line) => line.includes(name));
  for (const [name, [, cause]] of Object.entries(bad)) expect(lineOf(name)).toContain(cause);
  expect(lineOf("absent.json")).toContain("there is no such file");
});

test("folders and items among a compendium's sources are no error, but no actor at all is", async () => {
  const folder = scratch({
    "src/_folder.json": json({ _id: "f", name: "Bog", type: "Actor", _key: "!folders!f" }),
    "src/gear/rope.yml": dump({ ...item("item", "Rope"), _key: "!items!r" }),
    "src/m/gnawer.json": json(GNAWER),
    "src/readme.md": "Not a source.",
  });
  expect(await convert(folder, "src")).toMatchObject({
    status: 0,
    names: ["Marsh Gnawer"],
    stderr: expect.stringContaining("not actors: 1"),
  });
  expect(await convert(folder, "src/gear/rope.yml")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("No actor was found"),
  });
});

test("a path that leads nowhere spoils no other, and a name sends the terminal no codes", async () => {
  const folder = scratch({
    "a.json": json(GNAWER),
    "b.json": json({ ...GNAWER, name: "\u001b[2JCart", type: "cart" }),
  });
  const { status, names, stderr } = await convert(folder, "a.json/x", "b.json", "a.json");
  expect([status, names]).toEqual([1, ["Marsh Gnawer"]]);
  expect(stderr).toMatch(/^Cannot read a\.json\/x[^]*b\.json \(\[2JCart\)/);
});

test("what is over a limit is refused", async () => {
  const many = JSON.stringify(Array.from({ length: MOST_ACTORS + 1 }, () => ({ type: "monster" })));
  const folder = scratch({ "many.json": many, "huge.json": "", "endless.yml": "&a [*a, *a]" });
  truncateSync(join(folder, "huge.json"), MOST_FILE_BYTES + 1);
  expect(await convert(folder, "many.json")).toMatchObject({
    status: 1,
    actors: [],
    stderr: expect.stringContaining("limit of 5000"),
  });
  expect((await convert(folder, "huge.json", "endless.yml")).stderr).toMatch(
    /huge\.json.*limit of 64 MB[^]*endless\.yml.*aliases/,
  );
});

function fingerprintOf(folder) {
  const hash = createHash("sha256");
  for (const name of readdirSync(folder, { recursive: true }).sort()) {
    const stats = statSync(join(folder, name));
    hash.update(`${name} ${stats.mtimeMs}`).update(stats.isFile() ? readFileSync(join(folder, name)) : "");
  }
  return hash.digest("hex");
}

const id = (number) => String(number).padStart(16, "x");
const FOLDERS = [
  { _id: id("Wilds"), name: "Wilds", type: "Actor", folder: null },
  { _id: id("Bog"), name: "Bog", type: "Actor", folder: id("Wilds") },
];

function windowReads(file) {
  const batch = new Batch();
  batch.add(file, documentsInBytes(readFileSync(file)));
  return { actors: batch.sources.map((source) => batch.convert(source)), problems: batch.problems };
}

test("a world is read from a copy, and gives one file that the window takes", async () => {
  const home = scratch({ "fens/world.json": "{}", "mine.json": "{}" });
  const actors = [...MONSTERS, { ...LURCHER, name: "Chest", type: "container" }].map((actor, at) => ({
    ...actor,
    _id: id(at),
    folder: id("Bog"),
    items: actor.items.map((each, nth) => ({ ...each, _id: id(`${at}i${nth}`) })),
  }));
  await writePack({ type: "Actor", documents: actors }, join(home, "elsewhere"));
  await writePack({ type: "Actor", documents: [], folders: FOLDERS }, join(home, "fens/data/folders"));
  symlinkSync(join(home, "elsewhere"), join(home, "fens/data/actors"), "junction");
  const fingerprints = () => ["fens", "elsewhere"].map((name) => fingerprintOf(join(home, name)));
  const before = fingerprints();

  for (const time of ["first", "second"])
    expect(await convert(home, "fens"), time).toMatchObject({
      status: 0,
      names: MONSTERS.map(({ name }) => name),
      stderr: expect.stringMatching(/Chest[^]*fens-actors\.json/),
    });
  const read = windowReads(join(home, "fens-actors.json"));
  expect(read).toMatchObject({
    problems: [],
    actors: MONSTERS.map(({ name }, at) => ({ name, origin: id(at), folders: ["Wilds", "Bog"] })),
  });
  expect(read.actors[0].creature.monster.attacks).toHaveLength(3);

  expect(await convert(join(home, "fens"), ".")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("never written to"),
  });
  expect(await convert(join(home, "fens/data"), "folders")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("never written to"),
  });
  for (const taken of ["mine.json", "elsewhere/.."])
    expect(await convert(home, "fens", "--out", taken)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("there already"),
    });
  expect((await convert(home, "fens/world.json")).names).toHaveLength(MONSTERS.length);
  expect(fingerprints()).toEqual(before);
});

test("a world from before LevelDB is read line by line, as its last lines leave it", async () => {
  const lines = [{ ...GNAWER, name: "Draft" }, { ...HERON, _id: "h" }, GNAWER, { _id: "h", $$deleted: true }];
  const home = scratch({
    "old/world.json": "{}",
    "old/data/actors.db": lines.map((line) => `${JSON.stringify(line)}\n`).join(""),
  });
  expect(await convert(home, "old")).toMatchObject({ status: 0, names: ["Marsh Gnawer"] });
});

test("a world with no readable actors is named, and nothing is written", async () => {
  const home = scratch({ "bare/world.json": "{}", "torn/data/actors/CURRENT": "MANIFEST-000009\n" });
  const { status, stderr } = await convert(home, "bare", "torn");
  expect([status, existsSync(join(home, "bare-actors.json"))]).toEqual([1, false]);
  expect(stderr).toMatch(/bare: it has no database[^]*torn: Foundry's CLI cannot read/);
});
