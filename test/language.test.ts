import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { BLOCK_REASONS } from "../src/rules/model/block.ts";
import { CONDITION_NAMES, DEATH_CAUSES } from "../src/rules/model/condition.ts";
import { DEGREES, HAPPENINGS, MODIFIER_SOURCES, ROLL_REASONS } from "../src/rules/model/events.ts";
import { GRAPPLE_CHECKS, MANEUVERS, TURNING_MODES } from "../src/rules/model/intent.ts";
import { SAVE_NAMES } from "../src/rules/model/item.ts";
import manifest from "../system.json" with { type: "json" };
import { readLanguage } from "../tools/build/language.ts";

const language = readLanguage();

function keysOf(strings: object, prefix = ""): string[] {
  return Object.entries(strings).flatMap(([key, value]) =>
    typeof value === "string" ? prefix + key : keysOf(value, `${prefix}${key}.`),
  );
}

function filesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => /\.(ts|hbs)$/.test(name))
    .map((name) => readFileSync(`${folder}/${name}`, "utf8"));
}

const KEYS = keysOf(language.WPG);
const TEMPLATES = filesIn("templates");
const SOURCE = [...filesIn("src/foundry"), ...filesIn("src/ui"), ...TEMPLATES].join("\n");

/** Every key that the source asks for or names, as a pattern in which a `${…}` stands for anything. */
const MENTIONS = [
  ...SOURCE.matchAll(/(?:\bt\(\s*["`]|["'`]WPG\.)([A-Z](?:[\w.]|\$\{[^}]*\})*)/g),
  ...SOURCE.matchAll(new RegExp(`["\`]((?:${Object.keys(language.WPG).join("|")})\\.(?:[\\w.]|\\$\\{[^}]*\\})+)`, "g")),
].map(([, text = ""]) => ({
  text,
  pattern: new RegExp(
    `^${text
      .replace(/\.$/, ".${}")
      .split(/\$\{[^}]*\}/)
      .map((part) => part.replaceAll(".", "\\."))
      .join(".+")}$`,
  ),
}));

describe("the language file", () => {
  test("has every key that the source asks for", () => {
    expect(MENTIONS.length).toBeGreaterThan(300);
    expect(MENTIONS.filter(({ pattern }) => !KEYS.some((key) => pattern.test(key))).map(({ text }) => text)).toEqual(
      [],
    );
  });

  test("has no key that the source never asks for", () => {
    expect(KEYS.filter((key) => !MENTIONS.some(({ pattern }) => pattern.test(key)))).toEqual([]);
  });

  const TOLD_APART = ["damaged", "healed", "conditionBegan", "conditionEnded", "clockRunning"];
  test.each([
    ["Block", BLOCK_REASONS],
    ["Condition", CONDITION_NAMES],
    ["ConditionHint", CONDITION_NAMES],
    ["Degree", DEGREES],
    ["Died", DEATH_CAUSES],
    ["Event", [...HAPPENINGS.filter((name) => name !== "crowded"), ...TOLD_APART]],
    ["Maneuver", [...MANEUVERS, ...GRAPPLE_CHECKS]],
    ["Modifier", MODIFIER_SOURCES],
    ["Rolled", ROLL_REASONS],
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
