import { readdirSync, readFileSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { faultsIn } from "./faults.ts";
import type { Sources } from "./translation.ts";

const SOURCES: Sources = new Map(
  readdirSync("templates", { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".hbs"))
    .map((file) => [file.replaceAll("\\", "/").replace(/\.hbs$/, ""), readFileSync(`templates/${file}`, "utf8")]),
);

function edited(sources: Sources, name: string, from: string, to: string): Sources {
  return new Map(sources).set(name, sources.get(name)?.replace(from, to) ?? "");
}

test("every template is in the table, and reads only what its type has", () => {
  expect(faultsIn(SOURCES)).toEqual([]);
});

/** What is wrong, the template, its text before and after, and what the complaint must name. */
const MISTAKES = [
  ["a misspelt field", "windows/self-check", "{{summary}}", "{{sumary}}", "'sumary'"],
  ["a misspelt field in an each", "windows/self-check", "{{word}}", "{{wrod}}", "'wrod'"],
  ["an outer field in an each", "windows/self-check", "{{label}}", "{{summary}}", "'summary'"],
  ["a misspelt field in a with", "sheets/character", "{{load}}", "{{laod}}", "'laod'"],
  ["a misspelt field in a partial", "sheets/parts/row", "{{badge.text}}", "{{badge.txt}}", "'txt'"],
  ["a misspelt field in an inline partial", "sheets/parts/conditions", "{{detail}}", "{{details}}", "'details'"],
  ["a misspelt field in an each's else", "windows/importer-preview", "#unless problem", "#unless fault", "'fault'"],
  ["a misspelt field of the parent", "windows/ladder", "../results", "../result", "'result'"],
  ["a misspelt field of a block's parameter", "windows/editor-rows", "row.index", "row.place_", "'place_'"],
  ["a field that only one user of a partial has", "windows/presets", "@root.prefix", "@root.page", "'page'"],
  ["a field of another kind of part", "play/card", "{{place}}", "{{verdict}}", "'verdict'"],
  ["a field that a limited user is not given", "sheets/item", "{{> wpg-sheet-limited}}", "{{kind}}", "'kind'"],
  ["a kind that does not exist", "play/card", 'eq kind "narration"', 'eq kind "tale"', '"tale"'],
  ["a partial given the wrong thing", "sheets/monster", "vitals vitals", "vitals alarms", "'VitalsView'"],
  ["a partial given a misspelt field", "sheets/parts/vitals", 'icon="dice"', 'ikon="dice"', "ikon"],
  ["a partial that does not exist", "sheets/item", "wpg-sheet-portrait", "wpg-sheet-face", "sheets/parts/face"],
  ["a helper that does not exist", "windows/field", "checked value", "ticked value", "'ticked'"],
  ["an object shown as text", "sheets/parts/row", "{{main.label}}", "{{main}}", "'Printable'"],
];

describe("the check finds, at its line,", () => {
  let faults: string[] = [];
  // All in one compilation, since each takes about a second.
  beforeAll(() => {
    faults = faultsIn(MISTAKES.reduce((sources, [, name, from, to]) => edited(sources, name, from, to), SOURCES));
  });

  test.each(MISTAKES)("%s", (_, name, from, _to, named) => {
    const line = SOURCES.get(name)?.split(from)[0].split("\n").length;
    const found = faults.filter((fault) => fault.startsWith(`${name}.hbs:${line}:`));
    expect(found).toContainEqual(expect.stringContaining(named));
  });
});

test("the check finds a template that is not in the table, and an entry that has no template", () => {
  expect(faultsIn(new Map(SOURCES).set("play/new", "")).join()).toContain("play/new");
  expect(faultsIn(new Map([...SOURCES].filter(([name]) => name !== "play/side"))).join()).toContain("play/side");
});

test("the check refuses a block that it cannot follow", () => {
  expect(() => faultsIn(edited(SOURCES, "play/side", "{{side}}", "{{#side}}{{/side}}"))).toThrow("cannot be checked");
});
