import * as v from "valibot";
import { ClockSchema } from "../engine/clock.ts";
import { AnswerSchema } from "../engine/dice.ts";
import { readFormula } from "../engine/formula.ts";
import { FieldSchema } from "../engine/situation.ts";
import { Count, IdSchema, Real, Size, Whole } from "../engine/values.ts";
import { CONDITION_NAMES } from "../rules/game/rulebook.ts";
import { IntentSchema } from "../rules/game/schemas.ts";
import { RulesSchema } from "../rules/game/settings.ts";
import { Seconds } from "../rules/model/almanac.ts";
import { PRESET_NAMES } from "../rules/model/declarations.ts";
import { BYPASSES, DAMAGE_TYPES, HARMED_BY, WEAPON_DAMAGE_TYPES } from "../rules/model/defences.ts";
import { GRIPS, WEAPON_KINDS, WEAPON_TRAITS } from "../rules/model/item.ts";
import { RANKS, TRAITS } from "../rules/model/profile.ts";
import { SAVE_NAMES } from "../rules/model/saves.ts";
import { SIZES } from "../rules/model/stature.ts";
import { readCritical } from "../rules/packets/criticals.ts";
import { MANEUVER_NAMES } from "../rules/packets/maneuvers/maneuvers.ts";
import { TURNING_MODES } from "../rules/packets/turn-undead/turn-undead.ts";
import { IMMUNITIES } from "../rules/sheets/defence-words.ts";
import { abilitiesSchema, ExactCreatureSchema } from "./exact.ts";
import { FORMULA_PROBLEMS } from "./limits.ts";

const Square = v.strictTuple([Whole, Whole]);

const Damage = v.pipe(
  v.union([v.string(), v.pipe(Count, v.transform(String))]),
  v.rawCheck(({ dataset, addIssue }) => {
    const reading = dataset.typed ? readFormula(dataset.value) : null;
    if (reading && !reading.ok) addIssue({ message: FORMULA_PROBLEMS[reading.problem] });
  }),
);

const WeaponSchema = v.strictObject({
  damage: v.optional(Damage, "1d6"),
  plus: v.optional(Whole, 0),
  kind: v.optional(v.picklist(WEAPON_KINDS), "melee"),
  grip: v.optional(v.picklist(GRIPS), "primary"),
  critical: v.optional(
    v.pipe(
      v.string(),
      v.check((text) => readCritical(text) !== null, 'it should read like "x3" or "19-20/x2"'),
    ),
    "x2",
  ),
  traits: v.optional(v.array(v.picklist(WEAPON_TRAITS)), []),
  hardness: v.optional(Count, 10),
  hp: v.optional(Count, 5),
  damageType: v.exactOptional(v.picklist(WEAPON_DAMAGE_TYPES)),
  blows: v.exactOptional(Count),
  abilities: v.exactOptional(abilitiesSchema(true)),
});

export const SketchSchema = v.strictObject({
  rank: v.exactOptional(v.picklist(RANKS)),
  hp: v.exactOptional(Whole),
  maxHp: v.exactOptional(Whole),
  ac: v.exactOptional(Whole),
  attackBonus: v.exactOptional(Whole),
  str: v.exactOptional(Whole),
  dex: v.exactOptional(Whole),
  con: v.exactOptional(Count),
  saves: v.optional(v.record(v.picklist(SAVE_NAMES), Whole), {}),
  size: v.exactOptional(v.picklist(SIZES)),
  legs: v.exactOptional(Count),
  humanoid: v.exactOptional(v.boolean()),
  undead: v.exactOptional(v.boolean()),
  hitDice: v.exactOptional(Size),
  turnResistance: v.exactOptional(Real),
  turningLevel: v.exactOptional(Size),
  speed: v.exactOptional(Size),
  engagementLimit: v.exactOptional(Count),
  traits: v.exactOptional(v.array(v.picklist(TRAITS))),
  side: v.exactOptional(v.string()),
  harmedBy: v.exactOptional(v.picklist(HARMED_BY)),
  leastPlus: v.exactOptional(Count),
  harmedAlsoBy: v.exactOptional(v.array(v.picklist(DAMAGE_TYPES))),
  immunities: v.exactOptional(v.array(v.picklist(IMMUNITIES))),
  halves: v.exactOptional(v.array(v.picklist(DAMAGE_TYPES))),
  reduction: v.exactOptional(Count),
  reductionBypass: v.exactOptional(v.picklist(BYPASSES)),
  abilities: v.exactOptional(abilitiesSchema(false)),
  conditions: v.optional(v.array(v.picklist(CONDITION_NAMES)), []),
  at: v.exactOptional(Square),
  weapon: v.optional(v.nullable(WeaponSchema), {}),
  /** The engine's whole record of a creature, as a copied card has it. It stands in place of the other fields. */
  exact: v.exactOptional(ExactCreatureSchema),
});
export type Sketch = v.InferOutput<typeof SketchSchema>;

const Dice = v.record(v.string(), v.array(v.number()));
const Uncopied = v.custom<v.InferOutput<typeof Dice>>(() => true);

const any = {
  // Copies of the dice would be a third of all that a long scenario gives the collector to keep.
  dice: v.optional(
    v.lazy((dice) => (v.is(Dice, dice) ? Uncopied : Dice)),
    {},
  ),
  note: v.optional(v.string()),
};
const by = { ...any, by: IdSchema };

const StepSchema = v.variant("do", [
  v.strictObject({ do: v.literal("attack"), ...by, target: IdSchema }),
  v.strictObject({
    do: v.literal("maneuver"),
    ...by,
    target: IdSchema,
    maneuver: v.picklist(MANEUVER_NAMES),
    stepAside: v.optional(v.boolean(), false),
  }),
  v.strictObject({
    do: v.literal("turnUndead"),
    ...by,
    toward: v.optional(Square),
    mode: v.optional(v.picklist(TURNING_MODES), "turn"),
  }),
  v.strictObject({ do: v.literal("damage"), ...any, target: IdSchema, amount: Count }),
  v.strictObject({ do: v.literal("heal"), ...any, target: IdSchema, amount: Count }),
  v.strictObject({ do: v.literal("move"), ...by, to: Square }),
  v.strictObject({ do: v.literal("beginSpell"), ...by }),
  v.strictObject({
    do: v.literal("use"),
    ...by,
    /** Its name, or its place among the creature's from 0. */
    ability: v.exactOptional(v.union([v.string(), Count])),
    targets: v.optional(v.array(IdSchema), []),
    aim: v.exactOptional(Square),
  }),
  v.strictObject({ do: v.literal("spendCon"), ...by }),
  v.strictObject({ do: v.literal("round"), ...any }),
  v.strictObject({
    do: v.literal("intent"),
    ...any,
    intent: IntentSchema,
    answers: v.optional(v.array(AnswerSchema), []),
  }),
]);
export type Step = v.InferOutput<typeof StepSchema>;

/** `false` turns off a packet, so it serves for fixed damage too. */
export const WrittenRulesSchema = v.strictObject({
  preset: v.optional(v.picklist(PRESET_NAMES), "combined"),
  ...v.partial(RulesSchema).entries,
  fixedDamage: v.optional(
    v.pipe(
      v.unknown(),
      v.transform((value) => (value === false ? "off" : value)),
      RulesSchema.entries.fixedDamage,
    ),
  ),
});

const Anything = v.record(v.string(), v.unknown());

/** valibot takes a list for an object with no fields, and drops keys that JavaScript reserves. */
export function keyed<Value extends v.GenericSchema>(
  value: Value,
  what = "creature",
): v.GenericSchema<unknown, Record<string, v.InferOutput<Value>>> {
  const isUsable = (input: unknown): boolean =>
    !Array.isArray(input) &&
    !["__proto__", "prototype", "constructor"].some((key) => Object.hasOwn(Object(input) as object, key));
  return v.pipe(
    v.unknown(),
    v.check(isUsable, `it should be an object, with a name for each ${what}`),
    v.record(IdSchema, value),
  );
}

export const ScenarioSchema = v.strictObject({
  name: v.optional(v.string(), ""),
  rules: v.optional(WrittenRulesSchema, {}),
  creatures: keyed(SketchSchema),
  steps: v.array(StepSchema),
  field: v.optional(FieldSchema),
  clock: v.optional(v.nullable(ClockSchema)),
  time: v.optional(Seconds),
  expect: v.optional(
    v.strictObject({ steps: v.optional(v.array(v.nullable(Anything))), creatures: v.optional(keyed(Anything)) }),
  ),
});
export type Scenario = v.InferOutput<typeof ScenarioSchema>;
