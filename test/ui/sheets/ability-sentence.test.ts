import * as v from "valibot";
import { expect, test } from "vitest";
import { AbilitySchema } from "../../../src/rules/model/ability.ts";
import { abilityBrief, abilitySentence } from "../../../src/ui/format/ability-sentence.ts";
import { clockText } from "../../../src/ui/format/numbers.ts";
import { speakEnglish } from "../english.ts";

speakEnglish();

test.each([
  [
    {
      trigger: "hit",
      affects: "living",
      maxSize: "large",
      save: { save: "paralysis" },
      effects: [{ type: "condition", condition: "paralyzed", lasts: "2d4 turns" }],
    },
    "On a hit, a living target no larger than large saves against Paralysis or is paralysed for 2d4 turns.",
    "paralyzed for 2d4 turns (Paralysis save)",
  ],
  [
    {
      area: { shape: "cone", size: 90, width: 30 },
      save: { save: "breath" },
      effects: [{ type: "damage", formula: "@hp", damageType: "fire", onSave: "half" }],
    },
    "Each creature in a cone 90 ft long and 30 ft wide takes fire damage equal to the user's hit points, or half if it saves against Breath.",
    "90 ft cone: fire damage equal to the user's hit points (Breath save for half)",
  ],
  [
    {
      trigger: "always",
      effects: [{ type: "regenerate", amount: 3, stoppedBy: ["fire", "acid"], delay: 3, rises: true }],
    },
    "Its owner regenerates 3 hit points a round. That begins 3 rounds after it is first hurt. It cannot regenerate fire or acid damage, and no other damage kills it.",
    "regenerates 3 a round",
  ],
  [
    {
      trigger: "hit",
      nature: "poison",
      effects: [
        {
          type: "condition",
          condition: "poisoned",
          lasts: "1 turn",
          later: { save: { save: "death", modifier: 2 }, effects: [{ type: "condition", condition: "dead" }] },
        },
      ],
    },
    "On a hit, a target is poisoned for 1 turn. If that runs its course uncured, it saves against Death at +2 or dies. It is a poison.",
    "poisoned for 1 turn, then death",
  ],
  [
    {
      takes: "self",
      effects: [
        { type: "condition", condition: "custom", label: "Ward", lasts: "6+@level turns", grants: { saves: 1, ac: 1 } },
      ],
    },
    "The user has +1 on saves and an AC better by 1 for 6 turns plus 1 per level (“Ward”).",
    "Ward for 6 turns plus 1 per level",
  ],
])("an ability reads back as a sentence: %#", (written, sentence, brief) => {
  const ability = v.parse(AbilitySchema, written);
  expect(abilitySentence(ability)).toBe(sentence);
  expect(abilityBrief(ability)).toBe(brief);
});

test.each([
  [0, "this round"],
  [99, "99 rounds"],
  [799, "8 turns"],
  [3600, "6 hours"],
  [14_400, "1 day"],
  [21_600, "36 hours"],
  [172_800, "12 days"],
])("a clock of %i rounds reads as %s", (turnsLeft, text) => {
  expect(clockText({ id: "a", name: "held", turnsLeft }, 0)).toBe(text);
});
