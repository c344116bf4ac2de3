import { readdirSync, readFileSync } from "node:fs";
import * as v from "valibot";
import { describe, expect, it } from "vitest";
import { RuleSettingsSchema, TableSettingsSchema } from "../src/foundry/core/settings.ts";
import { readRulesFile } from "../src/foundry/setup/rules-file.ts";
import { namesListed, RULEBOOK } from "../src/rules/game/rulebook.ts";
import { replay } from "../src/scenario/replay.ts";

// Release 1 made every file here: the cards' scenarios, what its `replay` printed for them, an export of rules, and its names.
const FOLDER = "test/fixtures/release-1";
const bytesOf = (name: string) => readFileSync(`${FOLDER}/${name}`);
const jsonOf = (name: string) => JSON.parse(bytesOf(name).toString());

describe("what release 1 wrote", () => {
  it.each(readdirSync(FOLDER).filter((name) => name.startsWith("card-")))("%s replays to the same report", (name) => {
    expect(replay(jsonOf(name))).toMatchObject({ faults: [], report: jsonOf("reports.json")[name] });
  });

  it("its file of rules imports with every setting and row", () => {
    const { settings, ownTable } = jsonOf("rules.json");
    expect(ownTable.rows).toContainEqual(expect.objectContaining({ place: "Côte – left" }));
    expect(readRulesFile(bytesOf("rules.json"))).toMatchObject({ ok: true, rules: { settings, ownTable } });
  });
});

describe("what release 1 told macros of", () => {
  const { settings, ...names } = jsonOf("names.json");
  const today = {
    intents: Object.keys(RULEBOOK.intentRules),
    events: Object.keys(RULEBOOK.eventRules),
    rolls: Object.keys(RULEBOOK.diceRules),
    conditions: Object.keys(RULEBOOK.conditionRules),
    blocks: namesListed("blocks"),
  };

  it.each(Object.keys(names))("its %s keep their names", (kind) => {
    expect(today[kind]).toEqual(expect.arrayContaining(names[kind]));
  });

  it("its settings take every value that they did", () => {
    const schemas = { ...RuleSettingsSchema.entries, ...TableSettingsSchema.entries };
    const choices = Object.entries(settings).flatMap(([key, values]) => values.map((value) => [key, value]));
    expect(choices.filter(([key, value]) => !schemas[key] || !v.is(schemas[key], value))).toEqual([]);
  });
});
