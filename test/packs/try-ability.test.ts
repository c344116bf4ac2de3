import * as v from "valibot";
import { expect, test } from "vitest";
import { ITEM_SHEETS } from "../../src/rules/sheets/items.ts";
import { tryAbility } from "./try-ability.ts";

const itemWith = (type, ability, more) => ({
  type,
  system: v.parse(ITEM_SHEETS[type], { abilities: [ability], ...more }),
});
const condition = (name, more) => ({ type: "condition", condition: name, ...more });
const BURN = { type: "damage", formula: "2d6", damageType: "fire" };
const DEATH = { save: "death" };
const always = (effect, more) => ({ trigger: "always", effects: [effect], ...more });

const GRANTS = {
  ...{ attack: 1, damage: 2, ac: -1, saves: 3, morale: 1, leastAc: 15, leastMissileAc: 17 },
  ...{ initiative: 1, missileAttack: 2, acAgainstLarge: 3 },
  ...{ immunities: ["cold", "poison", "gaze", "magic", "missiles", "healing", "asleep"], halves: ["acid"] },
  ...{ resists: ["fire"], extraDamage: "2d6", damageTimes: 2, magicalBlows: true, surprises: 4, surprisedOn: 1 },
};

test.each([
  ["spell", { range: 240, area: { shape: "circle", size: 20 }, effects: [{ ...BURN, formula: "(@level)d6" }] }],
  ["spell", { range: 180, area: { shape: "line", size: 60 }, save: DEATH, effects: [{ ...BURN, onSave: "half" }] }],
  ["spell", { range: 60, area: { shape: "circle", size: 10 }, sides: "friends", effects: [condition("hasted")] }],
  ["spell", { takes: "spread", range: 150, effects: [BURN, { ...BURN, fromLevel: 6 }] }],
  ["spell", { takes: "self", effects: [condition("mirrored", { amount: "1d4", lasts: "6 turns" })] }],
  ["spell", { takes: "self", effects: [condition("custom", { label: "Gifted", grants: GRANTS, lasts: "3" })] }],
  ["spell", { touch: true, effects: [{ type: "healing", formula: "1d6+1" }] }],
  [
    "spell",
    {
      effects: [
        { type: "cure", conditions: ["drained", "paralyzed"], nature: "poison" },
        { type: "raise", nature: "poison" },
      ],
    },
  ],
  ["spell", { effects: [{ type: "raise", nature: "poison" }, condition("disabled", { lasts: "14 days" })] }],
  ["spell", { range: 120, area: { shape: "circle", size: 10 }, effects: [{ type: "dispel" }] }],
  ["spell", { save: DEATH, effects: [{ ...BURN, onSave: "full" }, condition("dead", { maxHitDice: 4 })] }],
  [
    "spell",
    {
      ...{ affects: "living", maxHitDice: 4, budget: { formula: "2d8", of: "hitDice" }, alone: { maxHitDice: 5 } },
      effects: [condition("asleep", { lasts: "4d4 turns", grants: { defenceless: true } })],
    },
  ],
  ["potion", { effects: [{ type: "healing", formula: "1d6" }] }],
  ["gear", { magic: "device", area: { shape: "cone", size: 60 }, effects: [BURN] }, { charges: 3, perDay: 3 }],
  ["gear", always({ type: "grant", grants: GRANTS })],
  ["power", always({ type: "regenerate", amount: 3, delay: 3, stoppedBy: ["fire"], limbs: true, rises: true })],
  ["power", { trigger: "struck", when: { chance: 50 }, effects: [BURN] }],
  ["power", { trigger: "turnStart", area: { shape: "circle", size: 30 }, nature: "gaze", effects: [BURN] }],
  ["weapon", always({ type: "bane", plus: 3 }, { affects: "dragon" }), { plus: 1 }],
  ["weapon", { trigger: "hit", when: { blows: 2 }, effects: [{ type: "drain", levels: 2 }] }, { blows: 2 }],
  [
    "weapon",
    { trigger: "hit", when: { charging: true }, effects: [{ type: "abilityDamage", score: "str", formula: "1" }] },
  ],
  [
    "weapon",
    {
      trigger: "hit",
      when: { natural: 20, margin: 4 },
      maxSize: "medium",
      effects: [condition("swallowed", { each: { formula: "3d6" } })],
    },
  ],
  [
    "weapon",
    {
      trigger: "hit",
      effects: [condition("poisoned", { lasts: "1d4", later: { save: DEATH, effects: [condition("dead")] } })],
    },
  ],
])("the trial passes a sound %s: %j", (type, ability, more) => {
  expect(() => tryAbility(itemWith(type, ability, more), 0)).not.toThrow();
});

test.each([
  ["an effect that death always forestalls", "power", { effects: [condition("dead"), BURN] }, "effects that were seen"],
  [
    "a hug of more blows than there are",
    "weapon",
    { trigger: "hit", when: { blows: 2 }, effects: [BURN] },
    "to include",
  ],
  ["a poison for the undead", "power", { affects: "undead", nature: "poison", effects: [BURN] }, "to include"],
  ["a cost that cannot be met", "spell", { cost: 2, effects: [BURN] }, "noUsesLeft"],
])("the trial fails %s", (_fault, type, ability, message) => {
  expect(() => tryAbility(itemWith(type, ability), 0)).toThrow(message);
});
