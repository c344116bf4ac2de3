/** An ability has one form on sheets, in compendia, in scenarios and in play. docs/abilities.md explains each field. */
import * as v from "valibot";
import { Count, IdSchema, listOf, Size, Whole } from "../../engine/values.ts";
import { NATURES } from "./defences.ts";
import { Formula, GrantsSchema, RegenerationSchema, Word, Yes } from "./grants.ts";
import { SAVE_NAMES } from "./saves.ts";
import { ABILITY_SCORES, SIZES } from "./stature.ts";

export const TRIGGERS = ["use", "hit", "struck", "turnStart", "always"] as const;
export const TARGET_CHOICES = ["self", "one", "many"] as const;
export const TAKES = [...TARGET_CHOICES, "spread"] as const;
export const SHAPES = ["circle", "cone", "line"] as const;
const ON_SAVE = ["none", "half", "full", "only"] as const;
export const MAGIC = ["spell", "device"] as const;
export const KINDS = ["animal", "snake", "dragon", "giant", "lycanthrope", "plant", "ooze"] as const;
export const AFFECTED = ["anyone", "living", "humanoid", "undead", "enchanted", "regenerating", ...KINDS] as const;

export const MOST_EFFECTS = 12;
export const MOST_ABILITIES = 12;

const maybe = v.exactOptional;
const Positive = v.pipe(Count, v.minValue(1));
const Feet = v.pipe(Size, v.maxValue(10_000));

/** Only the whole rulebook can list the names, so `isPlayable` checks them. */
const ConditionName = Word;

const SaveSchema = v.strictObject({ save: v.picklist(SAVE_NAMES), modifier: maybe(Whole), dc: maybe(Whole) });
export const HarmSchema = v.strictObject({ formula: Formula, damageType: maybe(Word) });

const common = { onSave: maybe(v.picklist(ON_SAVE)), fromLevel: maybe(Count), maxHitDice: maybe(Size) };

const damage = v.strictObject({ type: v.literal("damage"), ...HarmSchema.entries, ...common });
const abilityDamage = v.strictObject({
  type: v.literal("abilityDamage"),
  score: v.picklist(ABILITY_SCORES),
  formula: Formula,
  lasts: maybe(Formula),
  fatal: Yes,
  ...common,
});
const plainCondition = v.strictObject({
  type: v.literal("condition"),
  condition: ConditionName,
  lasts: maybe(Formula),
  label: maybe(Word),
  grants: maybe(GrantsSchema),
  amount: maybe(Formula),
  each: maybe(HarmSchema),
  ...common,
});

function fewOf<Schema extends v.GenericSchema>(
  entry: Schema,
): v.GenericSchema<unknown, readonly v.InferOutput<Schema>[]> {
  return v.pipe(v.array(entry), v.maxLength(MOST_EFFECTS));
}

/** What follows when a condition runs its course uncured. */
export const LaterSchema = v.strictObject({
  save: maybe(SaveSchema),
  effects: fewOf(v.variant("type", [damage, abilityDamage, plainCondition])),
});

const EffectSchema = v.variant("type", [
  damage,
  v.strictObject({ type: v.literal("healing"), formula: Formula, ...common }),
  v.strictObject({ ...plainCondition.entries, later: maybe(LaterSchema) }),
  v.strictObject({
    type: v.literal("cure"),
    conditions: maybe(listOf(ConditionName)),
    nature: maybe(v.picklist(NATURES)),
    ...common,
  }),
  v.strictObject({ type: v.literal("drain"), levels: v.pipe(Positive, v.maxValue(100)), ...common }),
  abilityDamage,
  v.strictObject({ type: v.literal("raise"), nature: maybe(v.picklist(NATURES)), ...common }),
  v.strictObject({ type: v.literal("dispel"), ...common }),
  v.strictObject({
    type: v.literal("light"),
    radius: v.pipe(Feet, v.minValue(1)),
    lasts: maybe(Formula),
    fuel: maybe(Word),
    worn: Yes,
    ...common,
  }),
  v.strictObject({ type: v.literal("grant"), grants: GrantsSchema, ...common }),
  v.strictObject({ type: v.literal("regenerate"), ...RegenerationSchema.entries, ...common }),
  v.strictObject({ type: v.literal("bane"), plus: Whole, ...common }),
]);
export type Effect = Readonly<v.InferOutput<typeof EffectSchema>>;
export type EffectOf<Type extends Effect["type"]> = Extract<Effect, { type: Type }>;

const AreaSchema = v.strictObject({ shape: v.picklist(SHAPES), size: v.pipe(Feet, v.minValue(1)), width: maybe(Feet) });
export type Area = v.InferOutput<typeof AreaSchema>;

const AbilityFieldsSchema = v.strictObject({
  name: maybe(Word),
  trigger: v.optional(v.picklist(TRIGGERS), "use"),
  when: maybe(
    v.strictObject({
      natural: maybe(v.pipe(Positive, v.maxValue(20))),
      margin: maybe(Count),
      blows: maybe(Positive),
      charging: Yes,
      chance: maybe(v.pipe(Positive, v.maxValue(100))),
    }),
  ),
  cost: maybe(Count),
  magic: maybe(v.picklist(MAGIC)),
  nature: maybe(v.picklist(NATURES)),
  takes: maybe(v.picklist(TAKES)),
  range: maybe(Feet),
  area: maybe(AreaSchema),
  touch: Yes,
  sides: maybe(v.picklist(["friends", "foes"])),
  affects: maybe(v.picklist(AFFECTED)),
  maxHitDice: maybe(Size),
  maxSize: maybe(v.picklist(SIZES)),
  budget: maybe(v.strictObject({ formula: Formula, of: v.picklist(["hitDice", "creatures"]) })),
  alone: maybe(v.strictObject({ saveModifier: maybe(Whole), maxHitDice: maybe(Size) })),
  save: maybe(SaveSchema),
  maxLevel: maybe(Count),
  effects: v.optional(fewOf(EffectSchema), []),
});

/** What a spell, an item, a trap or a monster does. */
export interface Ability extends Readonly<Omit<v.InferOutput<typeof AbilityFieldsSchema>, "effects">> {
  readonly effects: readonly Effect[];
}
export const AbilitySchema: v.GenericSchema<unknown, Ability> = AbilityFieldsSchema;

/** One that goes off by itself, with the item that it comes from and its place among that item's. */
export const ReflexSchema = v.object({ item: IdSchema, nth: Count, ability: AbilitySchema });
export type Reflex = v.InferOutput<typeof ReflexSchema>;

export function takesOf({ takes, area, budget, trigger, range, touch, effects }: Ability): (typeof TAKES)[number] {
  if (takes) return takes;
  if (area ?? budget) return "many";
  if (trigger === "use" && effects[0]?.type === "light" && range === undefined && !touch) return "self";
  return trigger === "turnStart" || trigger === "always" ? "self" : "one";
}

export function costOf({ cost, trigger }: Ability): number {
  return cost ?? (trigger === "use" ? 1 : 0);
}

export function effectsOf<Type extends Effect["type"]>({ effects }: Ability, type: Type): EffectOf<Type>[] {
  return effects.filter((effect): effect is EffectOf<Type> => effect.type === type);
}

/** Its effects, and those that follow later. */
export function everyEffectOf({ effects }: Ability): Effect[] {
  return effects.flatMap((effect) => [effect, ...("later" in effect ? effect.later.effects : [])]);
}

export function formulasOf(ability: Ability): string[] {
  const own = everyEffectOf(ability).flatMap((effect) => [
    "formula" in effect ? effect.formula : undefined,
    "lasts" in effect ? effect.lasts : undefined,
    "grants" in effect ? effect.grants.extraDamage : undefined,
    ...(effect.type === "condition" ? [effect.amount, effect.each?.formula] : []),
  ]);
  return [ability.budget?.formula, ...own].filter((formula) => formula !== undefined);
}
