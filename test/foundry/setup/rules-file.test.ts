import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { DEFAULTS } from "../../../src/foundry/core/settings.ts";
import { MOST_FILE_BYTES, readRulesFile } from "../../../src/foundry/setup/rules-file.ts";
import { type HouseRules, writeRulesFile } from "../../../src/foundry/setup/rules-format.ts";
import { DEFAULT_RULES, PRESETS } from "../../../src/rules/game/settings.ts";
import { runs } from "../../effort.ts";

const { criticalRows, ...ruleSettings } = DEFAULT_RULES;
const RULES: HouseRules = {
  settings: {
    ...ruleSettings,
    ...PRESETS.d20house,
    acDisplay: "ascending",
    woundWording: "restrained",
    applyOutcomes: "onClick",
    followUpDice: "players",
    showMonsterNumbers: true,
  },
  ownTable: { inUse: true, rows: criticalRows.map((row) => ({ ...row, narration: "Touché" })) },
};
const TEXT = writeRulesFile(RULES);

/** The file with one field set; undefined removes it. */
function withField(path: string, value: unknown) {
  const file = JSON.parse(TEXT);
  const keys = path.split(".");
  keys.slice(0, -1).reduce((part, key) => part[key], file)[keys.at(-1) ?? ""] = value;
  return Buffer.from(JSON.stringify(file));
}

function pathsIn(value: unknown): string[] {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => [key, ...pathsIn(inner).map((path) => `${key}.${path}`)]);
}

describe("a file of rules", () => {
  it.each([
    ["UTF-8", Buffer.from(TEXT)],
    ["UTF-8 with a mark and Windows line ends", Buffer.from(`\uFEFF${TEXT.replaceAll("\n", "\r\n")}`)],
    ["UTF-16 LE", Buffer.from(`\uFEFF${TEXT}`, "utf16le")],
    ["UTF-16 BE", Buffer.from(`\uFEFF${TEXT}`, "utf16le").swap16()],
    ["Windows-1252", Buffer.from(TEXT, "latin1")],
  ])("reads back as it was written, in %s", (_name, bytes) => {
    expect(readRulesFile(bytes)).toEqual({ ok: true, rules: RULES, filled: [], repeats: [], undecoded: [] });
  });

  it.each(Object.keys(RULES.settings))("that lacks %s has its default, and says so", (key) => {
    expect(readRulesFile(withField(`settings.${key}`, undefined))).toMatchObject({
      rules: { settings: { ...RULES.settings, [key]: DEFAULTS[key] } },
      filled: [`settings.${key}`],
    });
  });

  it.each([
    ["format", { rules: RULES }],
    ["system", { rules: RULES }],
    ["settings", { rules: { settings: { base: "classic", acDisplay: "both9" } } }],
    ["settings.dyingLadder.great", { rules: RULES }],
    ["ownTable", { rules: { ownTable: null } }],
    ["ownTable.inUse", { rules: RULES }],
    ["ownTable.rows", { rules: { ownTable: { rows: criticalRows } } }],
    ["ownTable.rows.0.to", { rules: RULES }],
    ["ownTable.rows.7.wounds", { rules: RULES }],
    ["ownTable.rows.0.wounds.0.rounds", { rules: RULES }],
  ])("that lacks %s has its default, and says so", (path, reading) => {
    expect(readRulesFile(withField(path, undefined))).toMatchObject({ ...reading, filled: [path] });
  });

  it.each([
    ["settings.fumbels", 'did you mean "fumbles"?'],
    ["settings.Fumbles", 'did you mean "fumbles"?'],
    ["fumbles", '"fumbles" belongs in settings'],
    ["settings.great", '"great" belongs in settings.dyingLadder'],
    ["ownTable.rows.0.rounds", '"rounds" belongs in ownTable.rows.0.wounds.N'],
    ["ownTable.colour", "the fields here are inUse, rows"],
  ])("says what was meant by %s", (path, advice) => {
    const detail = `${path}: there is no such field; ${advice}`;
    expect(readRulesFile(withField(path, true))).toEqual({ ok: false, problem: "field", detail });
  });

  it("names a setting given twice, and a character that did not decode", () => {
    const text =
      '{\n"settings": {\n"dying": true,\n"dying": false },\n"ownTable": { "rows": [{ "from": 3, "to": 18, "place": "\x81" }] } }';
    expect(readRulesFile(Buffer.from(text, "latin1"))).toMatchObject({
      rules: { settings: { dying: false } },
      repeats: [{ name: "dying", line: 4 }],
      undecoded: [{ line: 5, code: "U+0081" }],
    });
  });

  it.each([
    ["settings.fumbles", "yes"],
    ["ownTable.rows.0.wounds.0.condition", undefined],
    ["settings", []],
    ["settings.fumbels", true],
    ["settings.dyingLadder.great", "lives"],
    ["ownTable.rows.2.damage", 1.5],
    ["ownTable.rows.0.wounds.0.condition", "sad"],
    ["format", "one"],
    ["system", "another"],
  ])("names %s when it is %s", (path, value) => {
    expect(readRulesFile(withField(path, value))).toEqual({
      ok: false,
      problem: "field",
      detail: expect.stringContaining(path),
    });
  });

  it("names the rows of a table that overlap", () => {
    expect(readRulesFile(withField("ownTable.rows.0.to", 4))).toEqual({
      ok: false,
      problem: "table",
      faults: [{ fault: "overlap", rows: [1, 2], total: 4 }],
    });
  });

  it.each([
    ["newer", withField("format", 2)],
    ["notJson", Buffer.from(TEXT.slice(0, -20))],
    ["notJson", Buffer.alloc(0)],
    ["tooLong", Buffer.alloc(MOST_FILE_BYTES + 1, " ")],
    ["notJson", Buffer.from("[".repeat(100_000) + "]".repeat(100_000))],
    ["notText", Buffer.from(TEXT, "utf16le")],
    ["field", Buffer.from("{}")],
  ])("is refused as %s", (problem, bytes) => {
    expect(readRulesFile(bytes)).toMatchObject({ ok: false, problem });
  });

  it("refuses arbitrary bytes and arbitrary JSON", () => {
    const json = fc.json().map((text) => Buffer.from(text));
    fc.assert(
      fc.property(fc.oneof(fc.uint8Array(), json), (bytes) => !readRulesFile(bytes).ok),
      { seed: 1, numRuns: runs(1000) },
    );
  });

  it("refuses any value in any field, or else gives rules that can be saved and read again", () => {
    const values = fc.oneof(fc.jsonValue(), fc.integer({ min: -2, max: 20 }), fc.string(), fc.constant(undefined));
    fc.assert(
      fc.property(fc.constantFrom(...pathsIn(JSON.parse(TEXT))), values, (path, value) => {
        const reading = readRulesFile(withField(path, value));
        if (reading.ok)
          expect(readRulesFile(Buffer.from(writeRulesFile(reading.rules)))).toEqual({ ...reading, filled: [] });
        else expect("faults" in reading ? reading.faults : reading.detail).not.toHaveLength(0);
      }),
      { seed: 1, numRuns: runs(1000) },
    );
  });
});
