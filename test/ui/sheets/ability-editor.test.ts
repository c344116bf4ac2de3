import fc from "fast-check";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { faultsOf } from "../../../src/rules/abilities/faults.ts";
import { RULEBOOK } from "../../../src/rules/game/rulebook.ts";
import { AbilitySchema, MOST_EFFECTS, TRIGGERS } from "../../../src/rules/model/ability.ts";
import { CLASSIC_SAVES } from "../../../src/rules/model/saves.ts";
import { AbilityDraft } from "../../../src/ui/dialogs/ability-draft.ts";
import { readDraft } from "../../../src/ui/dialogs/ability-reading.ts";
import { editorView } from "../../../src/ui/dialogs/ability-view.ts";
import { abilityBrief } from "../../../src/ui/format/ability-sentence.ts";
import { runs } from "../../effort.ts";
import { speakEnglish } from "../english.ts";
import { anyAbility } from "./any-ability.ts";

speakEnglish();

const SETTING = {
  isOnWeapon: true,
  triggers: TRIGGERS,
  saves: CLASSIC_SAVES,
  usesDcs: false,
  typedAc: (ac) => 19 - ac,
};
const open = (written: object, setting = {}) =>
  new AbilityDraft(v.parse(AbilitySchema, written), { ...SETTING, ...setting });
const read = (draft: AbilityDraft) => readDraft(draft.laid);
const viewOf = (draft: AbilityDraft) => editorView(draft.laid, read(draft));

/** Every value under a key, however deep in a view. */
function gather(view: unknown, key: string): unknown[] {
  if (typeof view !== "object" || view === null) return [];
  return Object.entries(view).flatMap(([name, inner]) => (name === key ? [inner] : gather(inner, key)));
}
const offered = (draft: AbilityDraft) => gather(viewOf(draft), "path");
const problems = (draft: AbilityDraft) => [...new Set(gather(viewOf(draft), "problem").filter(Boolean))];

const BOLT = { range: 60, save: { save: "spells" }, effects: [{ type: "damage", formula: "3d6", onSave: "half" }] };

describe("any ability", () => {
  const check = (count, holds) => fc.assert(fc.property(anyAbility, holds), { numRuns: runs(count), seed: 1 });

  test("is unchanged by being opened and saved, and is refused for just the faults that the rules find", () => {
    check(2400, (ability) => {
      const { ability: saved, troubles } = read(open(ability));
      expect(saved).toStrictEqual(ability);
      expect(new Set(troubles.keys())).toEqual(new Set(faultsOf(RULEBOOK, ability, true).map(({ path }) => path)));
    });
  });

  test("shows why it is refused, and reads back with nothing left unfilled", () => {
    check(800, (ability) => {
      const draft = open(ability);
      expect(problems(draft).length > 0).toBe(read(draft).troubles.size > 0);
      expect(`${viewOf(draft).sentence} ${abilityBrief(ability)}`).not.toMatch(/[{}@]|undefined|false| {2}| [,.]|\.\./);
    });
  });

  test("can still be read whatever is typed in any of its fields", () => {
    const typed = fc.constantFrom("", " ", "abc", "-1", "0", "1,5", "99999999", "x".repeat(600));
    fc.assert(
      fc.property(anyAbility, typed, (ability, text) => {
        const draft = open(ability);
        for (const { part, fields } of [draft.laid, ...draft.laid.effects])
          for (const { path, kind } of fields)
            if (["text", "dice", "time", "number", "ac"].includes(kind)) draft.set(part.key, path, text);
        expect(v.is(AbilitySchema, read(draft).ability)).toBe(true);
      }),
      { numRuns: runs(1600), seed: 1 },
    );
  });
});

test.each([{ budget: { formula: "1d6", of: "hitDice" } }, { area: { shape: "circle", size: 5 } }])(
  "%j on a hit is refused in sight",
  (misplaced) => {
    expect(problems(open({ trigger: "hit", effects: BOLT.effects, save: BOLT.save, ...misplaced }))).toHaveLength(1);
  },
);

test.each(TRIGGERS)("nothing that is offered for %s is then refused as not for it", (trigger) => {
  const draft = open({ trigger });
  for (const { data } of viewOf(draft).effects.buttons) draft.add(0, data.key);
  // Each round fills in the fields that the last brought out.
  for (let round = 0; round < 3; round++)
    for (const { path, kind, options } of draft.laid.fields.filter(({ path }) => path !== "trigger"))
      draft.set(0, path, kind === "one" ? options(draft.laid.around).at(-1) : "2");
  expect([...read(draft).troubles.values()].filter((trouble) => trouble !== "blank")).toEqual([]);
});

test("a field that stops suiting is left out, and has what was typed if it comes back", () => {
  const draft = open(BOLT);
  draft.set(0, "range", "9 m");
  draft.set(0, "trigger", "hit");
  draft.set(0, "save.save", "");
  expect(offered(draft)).not.toContain("0:range");
  expect(read(draft).ability).toEqual({ trigger: "hit", effects: [{ type: "damage", formula: "3d6" }] });
  draft.set(0, "trigger", "use");
  draft.set(0, "save.save", "spells");
  expect(read(draft).ability).toEqual({ ...BOLT, trigger: "use", range: 30 });
});

test.each([
  [0, "range", "far", "Range (ft): “far” is not a number in plain figures."],
  [0, "when.chance", "150%", "Chance (%): “150%” goes past the limit of 100."],
  [0, "when.chance", "0", "Chance (%): “0” makes 0, and the least is 1."],
  [0, "name", "x".repeat(101), "This may have at most 100 characters."],
  [1, "formula", "3d", "This cannot be read as dice. Try 1d8+1 or 2-7."],
  [1, "formula", "", "Something is needed here."],
])("part %i refuses %s as %j, and keeps it", (key, path, text, problem) => {
  const draft = open(BOLT);
  draft.set(key, path, text);
  expect(problems(draft)).toEqual([problem]);
  expect(gather(viewOf(draft), "value")).toContain(text);
});

test("an AC is typed as the world shows it", () => {
  const draft = open({ trigger: "always", effects: [{ type: "grant", grants: { leastAc: 15 } }] });
  expect(gather(viewOf(draft), "value")).toContain("4");
  draft.set(1, "grants.leastAc", "2");
  expect(read(draft).ability.effects).toEqual([{ type: "grant", grants: { leastAc: 17 } }]);
});

test("a damage type of the GM's own is kept", () => {
  const { ability, troubles } = read(open({ effects: [{ type: "damage", formula: "1", damageType: "necrotic" }] }));
  expect([ability.effects[0].damageType, troubles.size]).toEqual(["necrotic", 0]);
});

test("effects are added up to the limit, moved and removed", () => {
  const draft = open(BOLT);
  const types = () => read(draft).ability.effects.map(({ type }) => type);
  const [drain, dispel] = [draft.add(0, "drain"), draft.add(0, "dispel")];
  draft.shift(1, -1);
  draft.shift(dispel, 1);
  draft.shift(drain, -1);
  expect(types()).toEqual(["drain", "damage", "dispel"]);
  draft.remove(1);
  draft.remove(1);
  expect(types()).toEqual(["drain", "dispel"]);
  for (let added = 0; added < MOST_EFFECTS; added++) draft.add(0, "healing");
  expect([types().length, viewOf(draft).effects.buttons]).toEqual([MOST_EFFECTS, []]);
});
