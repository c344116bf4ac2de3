import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { marked } from "marked";
import { expect, test } from "vitest";
import { REACTIONS } from "../../src/rules/actions/morale.ts";
import { SIZE_MODIFIER } from "../../src/rules/base/scales.ts";
import { CONDITION_NAMES, RULEBOOK } from "../../src/rules/game/rulebook.ts";
import { DEFAULT_RULES, PRESETS } from "../../src/rules/game/settings.ts";
import { abilityModifier } from "../../src/rules/mechanics/ability-scores.ts";
import { can } from "../../src/rules/mechanics/condition-effects.ts";
import { DEGREE_MARGINS } from "../../src/rules/mechanics/degrees.ts";
import { PRESET_NAMES } from "../../src/rules/model/declarations.ts";
import { CRITICAL_ROWS } from "../../src/rules/packets/critical-table/rows.ts";
import { extraRollCount, readCritical } from "../../src/rules/packets/criticals.ts";
import { BUILDS } from "../../src/rules/packets/maneuvers/sunder.ts";
import { turningResult } from "../../src/rules/packets/turn-undead/turning.ts";
import { word } from "../../tools/packs/language.ts";
import { woundsText } from "../../tools/packs/tables.ts";
import { PROJECT_ROOT } from "../../tools/shared/paths.ts";
import { named } from "./shipped.ts";

const FOLDER = join(PROJECT_ROOT, "packs/rulebook");
const FILES = readdirSync(FOLDER).sort();
const TABLES = FILES.flatMap((file) => marked.lexer(readFileSync(join(FOLDER, file), "utf8"))).filter(
  ({ type }) => type === "table",
);

/** The rows of the table that has this heading over any column. */
function rowsUnder(heading) {
  const { rows } = TABLES.find(({ header }) => header.some(({ text }) => text === heading));
  return rows.map((cells) => cells.map(({ text }) => text.replace(/\[(.+?)\]\(.+?\)/g, "$1")));
}

const numbersIn = (text) => text.match(/−?\d+/g).map((number) => Number(number.replace("−", "-")));
/** "Minor NPCs die at zero" and `minorNpcsDieAtZero` are the same letters. */
const letters = (text) => text.toLowerCase().replace(/[^a-z0-9]/g, "");

function span(text) {
  const [from, to = from] = numbersIn(text);
  return [from, to];
}

test("presets", () => {
  const valueText = (value) => (value === true ? "on" : value === false ? "off" : value);
  const expected = Object.keys(PRESETS.glory).map((key) =>
    [key === "base" ? "base game" : key, ...PRESET_NAMES.map((name) => valueText(PRESETS[name][key]))].map(letters),
  );
  expect(
    rowsUnder("Combined")
      .map((row) => row.map(letters))
      .sort(),
  ).toEqual(expected.sort());
});

test("ability modifiers", () => {
  for (let score = 3; score <= 18; score++) {
    const [, ...modifiers] = rowsUnder("White box").find(([scores]) => span(scores)[1] >= score);
    const scales = ["classic", "whiteBox", "d20"];
    expect(modifiers.flatMap(numbersIn), `${score}`).toEqual(
      scales.map((abilityScale) => abilityModifier({ ...DEFAULT_RULES, abilityScale }, score)),
    );
  }
});

test("degrees of success", () => {
  const margins = Object.entries(DEGREE_MARGINS);
  const expected = margins.map(([degree, least], index) => {
    const ends = [least, (margins[index + 1]?.[1] ?? Infinity) - 1].filter(Number.isFinite);
    return [[...new Set(ends)], word(`Degree.${degree}`)];
  });
  expect(rowsUnder("Total minus DC").map(([margin, degree]) => [numbersIn(margin), degree])).toEqual(expected);
});

test.each([
  ["Fumble", "Fumble grades"],
  ["Critical", "Critical grades"],
])("the grades of a %s", (heading, table) => {
  const { results } = named("tables", table);
  const onTable = (face) => results.find(({ range }) => range.includes(Number(face))).name;
  expect(rowsUnder(heading).map(([, grade]) => grade)).toEqual(rowsUnder(heading).map(([face]) => onTable(face)));
});

test("the critical table", () => {
  expect(rowsUnder("Wounds").map(([totals, ...rest]) => [span(totals), ...rest])).toEqual(
    CRITICAL_ROWS.map((row) => [
      [row.from, row.to],
      word(`Place.${row.place}`),
      `+${row.damage}`,
      woundsText(row) || "—",
    ]),
  );
});

test("extra rolls", () => {
  for (const [criticals, rolls] of rowsUnder("Extra rolls")) {
    for (const critical of criticals.split(" or ")) expect(extraRollCount(readCritical(critical))).toBe(Number(rolls));
  }
});

test("size, and the toughness of things", () => {
  const read = (heading) => rowsUnder(heading).map(([name, ...rest]) => [letters(name), ...rest.flatMap(numbersIn)]);
  expect(read("CMB")).toEqual(Object.entries(SIZE_MODIFIER));
  expect([...read("Hardness"), ["fragile", 1, 1]]).toEqual(
    Object.entries(BUILDS).map(([name, numbers]) => [letters(name), ...numbers]),
  );
});

test("turning", () => {
  for (const [, result, hitDice] of rowsUnder("Level 4 against")) {
    const turned = turningResult(4, numbersIn(hitDice)[0]);
    expect(letters(result)).toBe(turned === "none" ? "noeffect" : letters(turned));
  }
});

test("the dying ladder", () => {
  const rungs = { dead: "Dead", worsens: "Loses 1 hit point", stable: "Stable" };
  expect(rowsUnder("Outcome")).toEqual(
    Object.entries(DEFAULT_RULES.dyingLadder).map(([degree, rung]) => [word(`Degree.${degree}`), rungs[rung]]),
  );
});

test("conditions", () => {
  const expected = CONDITION_NAMES.map((name) => {
    const sufferer = { id: "sufferer", conditions: [{ id: name, name }] };
    const rule = RULEBOOK.conditionRules[name];
    const prevents = Object.entries({ act: "everything", attack: "attacking", move: "moving", cast: "casting" });
    const defences = Object.entries({ helpless: "helpless", dazed: "−2 AC, no DEX", noDex: "no DEX" });
    return [
      word(`Condition.${name}`),
      prevents.find(([activity]) => !can(RULEBOOK, sufferer, activity))?.[1] ?? "—",
      defences.find(([mark]) => rule[mark] && !rule.notAgainstPartner)?.[1] ?? "—",
    ];
  });
  expect(
    rowsUnder("Prevents")
      .map((row) => row.slice(0, 3))
      .sort(),
  ).toEqual(expected.sort());
});

test("reactions", () => {
  const read = ([totals, name]) => [letters(name), totals.endsWith("or more") ? Infinity : span(totals)[1]];
  expect(rowsUnder("Reaction").map(read)).toEqual(REACTIONS);
});

test("the manual's index links to every page", () => {
  const links = readFileSync(join(PROJECT_ROOT, "docs/rules.md"), "utf8").matchAll(/\(\.\.\/packs\/rulebook\/(.+?)\)/g);
  expect([...links].map(([, file]) => file)).toEqual(FILES);
});
