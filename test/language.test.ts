import { describe, expect, test } from "vitest";
import language from "../lang/en.json" with { type: "json" };
import manifest from "../system.json" with { type: "json" };
import { FORMULA_LIMITS } from "../src/engine/formula.ts";
import { ChoicesSchema } from "../src/foundry/setup/rules-format.ts";
import { CONDITION_NAMES, namesListed, RULEBOOK } from "../src/rules/game/rulebook.ts";
import { DEGREES } from "../src/rules/model/events.ts";
import { SAVE_NAMES } from "../src/rules/model/saves.ts";
import { CRITICAL_ROWS } from "../src/rules/packets/critical-table/rows.ts";
import { GRAPPLE_CHECKS, MANEUVERS } from "../src/rules/packets/maneuvers/maneuvers.ts";
import { TURNING_MODES } from "../src/rules/packets/turn-undead/turn-undead.ts";
import { canAskFor, mentionsOf, TEMPLATES } from "./language-mentions.ts";

function keysOf(strings: object, prefix = ""): string[] {
  return Object.entries(strings).flatMap(([key, value]) =>
    typeof value === "string" ? prefix + key : keysOf(value, `${prefix}${key}.`),
  );
}

function groupsOf(strings: object, prefix = ""): string[] {
  return Object.entries(strings).flatMap(([key, value]) =>
    typeof value === "string" ? [] : [prefix + key, ...groupsOf(value, `${prefix}${key}.`)],
  );
}

const KEYS = keysOf(language.WPG);
const MENTIONS = mentionsOf(Object.keys(language.WPG));
const unused = (keys: string[]) => keys.filter((key) => !MENTIONS.some((mention) => canAskFor(mention, key)));

describe("the language file", () => {
  test("has every key that the source asks for", () => {
    expect(MENTIONS.length).toBeGreaterThan(300);
    expect(MENTIONS.filter(({ pattern }) => !KEYS.some((key) => pattern.test(key))).map(({ text }) => text)).toEqual(
      [],
    );
  });

  test("has no key that the source never asks for", () => {
    expect(unused(KEYS)).toEqual([]);
  });

  test("would be found to have one, in any group or in place of any part of a key", () => {
    const inGroups = groupsOf(language.WPG).flatMap((group) => [`${group}.planted`, `${group}.name.planted`]);
    const inKeys = KEYS.flatMap((key) => key.split(".").map((_, at, parts) => parts.with(at, "planted").join(".")));
    const planted = [...new Set([...inGroups, ...inKeys])];
    expect(unused(planted)).toEqual(planted);
  });

  test("would be found to have one that is a name from elsewhere in the source", () => {
    const strays = ["Card.fumbles", "Title.prone", "Press.attack", "Sheet.tab.weapon", "Rules.file.problem.gone"];
    expect(unused(strays)).toEqual(strays);
  });

  test("has words for exactly the settings and their choices", () => {
    const wanted = Object.entries(ChoicesSchema.entries)
      .filter(([key]) => key !== "dyingLadder")
      .flatMap(([key, { options = [] }]) =>
        ["name", "hint", ...options.map((option) => `options.${option}`)].map((part) => `${key}.${part}`),
      );
    expect(keysOf(language.WPG.Setting).sort()).toEqual(wanted.sort());
  });

  const namesWhere = (table, fits) => Object.keys(table).filter((name) => fits(table[name], name));
  const TOLD_APART = ["damaged", "healed", "conditionBegan", "conditionEnded", "clockRunning"];
  test.each([
    ["Block", namesListed("blocks")],
    ["Condition", CONDITION_NAMES],
    ["ConditionHint", CONDITION_NAMES],
    ["Degree", DEGREES],
    ["Entry", namesListed("entries")],
    ["Died", namesListed("deaths")],
    [
      "Event",
      [...namesWhere(RULEBOOK.eventRules, ({ details }, name) => !details && name !== "crowded"), ...TOLD_APART],
    ],
    ["Formula", ["unreadable", ...Object.keys(FORMULA_LIMITS)]],
    ["Maneuver", [...MANEUVERS, ...GRAPPLE_CHECKS]],
    ["Modifier", namesListed("modifiers")],
    ["Narration", CRITICAL_ROWS.map(({ narration }) => narration)],
    ["Place", [...new Set(CRITICAL_ROWS.map(({ place }) => place))]],
    ["Rolled", namesWhere(RULEBOOK.diceRules, ({ read }) => read === "check")],
    ["Save", SAVE_NAMES],
    ["Turning", TURNING_MODES],
  ] as const)("%s has exactly the names that the rules use", (section, names) => {
    expect(Object.keys(language.WPG[section]).sort()).toEqual([...names].sort());
  });

  test("names every document type", () => {
    expect(keysOf(language.TYPES).sort()).toEqual(
      Object.entries(manifest.documentTypes)
        .flatMap(([document, types]) => Object.keys(types).map((type) => `${document}.${type}`))
        .sort(),
    );
  });

  test("is the only source of a template's words", () => {
    const textOf = (template: string) =>
      template.replace(/\{\{!--[^]*?--\}\}|\{\{[^]*?\}\}+/g, "").replace(/<[^>]*>|&\w+;/g, " ");
    expect(TEMPLATES.flatMap((template) => textOf(template).match(/\p{L}{2,}/gu) ?? [])).toEqual([]);
  });
});
