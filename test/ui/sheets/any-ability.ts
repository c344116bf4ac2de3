import fc from "fast-check";
import { CONDITION_NAMES } from "../../../src/rules/game/rulebook.ts";
import { AFFECTED, MAGIC, SHAPES, TAKES, TRIGGERS } from "../../../src/rules/model/ability.ts";
import { DAMAGE_TYPES, NATURES } from "../../../src/rules/model/defences.ts";
import { SAVE_NAMES } from "../../../src/rules/model/saves.ts";
import { ABILITY_SCORES, SIZES } from "../../../src/rules/model/stature.ts";
import { IMMUNITIES } from "../../../src/rules/sheets/defence-words.ts";

const of = (values: readonly unknown[]) => fc.constantFrom(...values);
const upTo = (max: number, min = 1) => fc.integer({ min, max });
const some = (values: readonly string[]) => fc.shuffledSubarray([...values], { minLength: 1, maxLength: 3 });
const record = (required: object, optional: object) =>
  fc.record({ ...required, ...optional }, { requiredKeys: Object.keys(required) as never[], noNullPrototype: true });
const filled = (optional: object) => record({}, optional).filter((made) => Object.keys(made).length > 0);

const yes = of([true]);
const bonus = of([-4, -1, 1, 3]);
const feet = of([5, 7.5, 1.125, 240]);
const hitDice = of([0.5, 4, 4.5]);
const formula = of(["1d6", "2d4+1", "(@level)d6", "3", "2-7"]);
const lasts = of(["3", "2d4 turns", "6+@level turns", "1 day"]);
const save = record({ save: of(SAVE_NAMES) }, { modifier: bonus, dc: upTo(30) });
const harm = [{ formula }, { damageType: of(DAMAGE_TYPES) }] as const;

const grants = filled({
  ...Object.fromEntries(
    ["attack", "damage", "ac", "saves", "morale", "initiative", "missileAttack", "acAgainstLarge"].map((key) => [
      key,
      bonus,
    ]),
  ),
  leastAc: upTo(22, 0),
  leastMissileAc: upTo(22, 0),
  immunities: some(IMMUNITIES),
  halves: some(DAMAGE_TYPES),
  resists: some(DAMAGE_TYPES),
  extraDamage: formula,
  damageTimes: upTo(10),
  magicalBlows: yes,
  defenceless: yes,
  infravision: upTo(120),
  surprises: upTo(6, 0),
  surprisedOn: upTo(6, 0),
});

const effect = (type: string, required: object, optional: object = {}) =>
  record(
    { type: of([type]), ...required },
    { ...optional, onSave: of(["half", "full", "only"]), fromLevel: upTo(20), maxHitDice: hitDice },
  );
const damage = effect("damage", ...harm);
const abilityDamage = effect("abilityDamage", { score: of(ABILITY_SCORES), formula }, { lasts, fatal: yes });
const condition = (more = {}) =>
  effect(
    "condition",
    { condition: of([...CONDITION_NAMES, "custom", "custom", "dead", "mirrored"]) },
    { lasts, label: of(["Rot", "<b>$&</b>"]), grants, amount: formula, each: record(...harm), ...more },
  );
const later = record(
  { effects: fc.array(fc.oneof(damage, abilityDamage, condition()), { minLength: 1, maxLength: 2 }) },
  { save },
);

const anyEffect = fc.oneof(
  damage,
  abilityDamage,
  condition({ later }),
  effect("healing", { formula }),
  effect("cure", {}, { conditions: some(CONDITION_NAMES), nature: of(NATURES) }),
  effect("drain", { levels: upTo(3) }),
  effect("raise", {}, { nature: of(NATURES) }),
  effect("dispel", {}),
  effect("light", { radius: feet }, { lasts, fuel: of(["oil"]), worn: yes }),
  effect("grant", { grants }),
  effect("regenerate", { amount: upTo(5) }, { stoppedBy: some(DAMAGE_TYPES), delay: upTo(3), limbs: yes, rises: yes }),
  effect("bane", { plus: bonus }),
);

/** Any ability of the right shape, whether or not it makes sense, with no field that says only what a blank would. */
export const anyAbility = record(
  { trigger: of(TRIGGERS), effects: fc.array(anyEffect, { maxLength: 3 }) },
  {
    name: of(["Breath"]),
    when: filled({ natural: upTo(20), margin: upTo(6, 0), blows: upTo(3), charging: yes, chance: upTo(100) }),
    cost: upTo(3, 0),
    magic: of(MAGIC),
    nature: of(NATURES),
    takes: of(TAKES),
    range: feet,
    area: record({ shape: of(SHAPES), size: feet }, { width: feet }),
    touch: yes,
    sides: of(["friends", "foes"]),
    affects: of(AFFECTED.slice(1)),
    maxHitDice: hitDice,
    maxSize: of(SIZES),
    budget: record({ formula, of: of(["hitDice", "creatures"]) }, {}),
    alone: record({}, { saveModifier: bonus, maxHitDice: hitDice }),
    save,
    maxLevel: upTo(20),
  },
);
