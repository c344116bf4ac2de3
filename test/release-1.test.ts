import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { readRulesFile } from "../src/foundry/setup/rules-file.ts";
import { replay } from "../src/scenario/replay.ts";

// Release 1 made every file here: the cards' scenarios, what its `replay` printed for them, and an export of rules.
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
