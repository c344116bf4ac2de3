/** Abilities of every kind, for fights played at random. */
import fc from "fast-check";
import { standingOf } from "../../src/rules/abilities/standing.ts";
import type { Ability } from "../../src/rules/model/ability.ts";
import type { Creature } from "../../src/rules/model/creature.ts";
import type { Intent } from "../../src/rules/model/intent.ts";
import type { Item } from "../../src/rules/model/item.ts";
import { able, at, innate } from "./bout.ts";

const death = { save: "death" };
const inflicts = (condition: string, more = {}) => ({ type: "condition", condition, ...more });

const ON_A_HIT = [
  { effects: [{ type: "drain", levels: 1 }] },
  { effects: [{ type: "abilityDamage", score: "str", formula: "1d6", lasts: "3" }] },
  {
    nature: "poison",
    save: death,
    effects: [inflicts("poisoned", { lasts: "1", later: { effects: [inflicts("dead")] } })],
  },
  { effects: [inflicts("seized", { each: { formula: "1d3" } })] },
  { when: { natural: 17 }, effects: [inflicts("swallowed", { each: { formula: "1d6", damageType: "acid" } })] },
  { when: { chance: 50 }, effects: [{ type: "damage", formula: "1d4", damageType: "fire" }] },
].map((written) => able({ trigger: "hit", ...written }));

const USED = [
  {
    area: { shape: "cone", size: 15 },
    save: { save: "breath" },
    effects: [{ type: "damage", formula: "@hp", damageType: "fire", onSave: "half" }],
  },
  { range: 10, area: { shape: "circle", size: 5 }, effects: [{ type: "damage", formula: "2d6", damageType: "acid" }] },
  {
    magic: "spell",
    range: 15,
    area: { shape: "circle", size: 10 },
    budget: { formula: "1d4", of: "hitDice" },
    effects: [inflicts("asleep", { lasts: "3", grants: { defenceless: true } })],
  },
  { magic: "device", save: { save: "spells" }, effects: [inflicts("charmed", { lasts: "2" })] },
  { magic: "device", effects: [inflicts("confused", { lasts: "2" }), inflicts("entangled")] },
  { takes: "self", magic: "device", effects: [inflicts("mirrored", { amount: "1d2" }), inflicts("invisible")] },
  {
    takes: "many",
    effects: [{ type: "cure", conditions: ["drained", "weakened"], nature: "poison" }, { type: "dispel" }],
  },
  { effects: [{ type: "raise" }] },
].map((written) => able(written));

const INNATE = [
  {
    trigger: "always",
    effects: [{ type: "regenerate", amount: 3, stoppedBy: ["fire", "acid"], delay: 1, limbs: true, rises: true }],
  },
  { trigger: "always", effects: [{ type: "grant", grants: { ac: 1, saves: 1, resists: ["fire"], surprises: 4 } }] },
  {
    trigger: "turnStart",
    area: { shape: "circle", size: 5 },
    effects: [{ type: "damage", formula: "1d3", damageType: "cold" }],
  },
  { trigger: "struck", save: death, effects: [{ type: "damage", formula: "1d4" }] },
].map((written) => able(written));

const perhapsOneOf = (abilities: Ability[]) =>
  fc.oneof(fc.constant([]), fc.subarray(abilities, { minLength: 1, maxLength: 1 }));

export const gifts = fc.record({ hit: perhapsOneOf(ON_A_HIT), innate: perhapsOneOf(INNATE) });

/** Its weapon gains what goes with a hit, and it gains a power with charges that can do anything that is used. */
export function gifted<Made extends { items: Item[] }>(made: Made, gift: { hit: Ability[]; innate: Ability[] }) {
  const items = [
    ...made.items.map((item) =>
      item.type === "weapon" ? { ...item, abilities: [...item.abilities, ...gift.hit] } : item,
    ),
    { ...innate(...USED), id: "gift", charges: 3, perDay: 3 },
    { ...innate(...gift.innate), id: "inborn" },
  ];
  return { ...made, items, ...standingOf(items) };
}

type Pick = <Choice>(choices: readonly Choice[]) => Choice;

export function powerIntent({ id: by, at: place }: Creature, target: string, pick: Pick): Intent {
  const ability = pick([...USED.keys()]);
  const aim = place && USED[ability]?.area && at(pick([0, 1, 2, 4]), pick([0, 1]));
  return {
    do: "use",
    by,
    item: "gift",
    ability,
    ...(aim ? { targets: [], aim: { x: aim.x, y: aim.y } } : { targets: [target] }),
  };
}

export function trapIntent(targets: string[], pick: Pick): Intent {
  const effects = [{ type: "damage", formula: "2d6", onSave: "half" }, inflicts("prone")];
  return {
    do: "callSave",
    targets,
    label: "Pit",
    ability: able({ save: death, effects }),
    ownDice: pick([true, false]),
  };
}
