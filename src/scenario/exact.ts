/** A creature as a copied card holds it. This is a public format, whatever the engine's own may become. */
import { dequal } from "dequal";
import * as v from "valibot";
import { keysOf, pick, pluck } from "../engine/records.ts";
import { Ids, IdSchema, listOf } from "../engine/values.ts";
import { faultsOf } from "../rules/abilities/faults.ts";
import { isPlayable } from "../rules/abilities/playable.ts";
import { type FlatEffect, FlatEffectFieldsSchema, usedAbility, weaponAbility } from "../rules/abilities/flat-effect.ts";
import { flatEffectOf } from "../rules/abilities/flatten.ts";
import { RULEBOOK } from "../rules/game/rulebook.ts";
import { ConditionNameSchema, ConditionSchema, MemorySchema } from "../rules/game/schemas.ts";
import { type Ability, AbilitySchema, TARGET_CHOICES, takesOf } from "../rules/model/ability.ts";
import { COMMONER, type Creature, STATE_FIELDS } from "../rules/model/creature.ts";
import { GearSchema, type Item, PowerSchema, WeaponSchema } from "../rules/model/item.ts";
import { PROFILE_FIELDS, USUAL_PROFILE } from "../rules/model/profile.ts";
import { ABILITY_PROBLEMS } from "./limits.ts";

const EffectSchema = v.object({
  ...FlatEffectFieldsSchema.entries,
  condition: v.nullable(ConditionNameSchema),
  ends: listOf(ConditionNameSchema),
}) as v.GenericSchema<unknown, FlatEffect>;

/** Checked for its sense too, so that a scenario is told what is wrong with it. */
export function abilitiesSchema(isOnWeapon: boolean): v.GenericSchema<unknown, readonly Ability[]> {
  const Sensible = v.pipe(
    AbilitySchema,
    v.rawCheck(({ dataset, addIssue }) => {
      const [fault] = dataset.typed && !dataset.issues ? faultsOf(RULEBOOK, dataset.value, isOnWeapon) : [];
      if (fault) addIssue({ message: `at ${fault.path}, ${ABILITY_PROBLEMS[fault.problem]}` });
    }),
  );
  return listOf(Sensible);
}

/** Where it is given, it stands in place of `effect`, which can say only so much. */
const abilities = v.exactOptional(
  listOf(
    v.pipe(
      AbilitySchema,
      v.check((ability) => isPlayable(RULEBOOK, ability), "it names a condition that the rules do not have"),
    ),
  ),
);

const ExactItemSchema = v.variant("type", [
  v.object({ ...WeaponSchema.entries, effect: v.nullable(EffectSchema), abilities }),
  v.object({ ...GearSchema.entries, abilities }),
  v.object({ ...PowerSchema.entries, targets: v.picklist(TARGET_CHOICES), effect: EffectSchema, abilities }),
]);

export const ExactCreatureSchema = v.object({
  id: IdSchema,
  ...pluck(PROFILE_FIELDS, "schema"),
  ...pluck(STATE_FIELDS, "schema"),
  memory: MemorySchema,
  items: listOf(ExactItemSchema),
  conditions: listOf(ConditionSchema),
  engagedBy: Ids,
});

export type ExactCreature = v.InferOutput<typeof ExactCreatureSchema>;
type ExactItem = v.InferOutput<typeof ExactItemSchema>;

const PROFILE_NAMES = keysOf(PROFILE_FIELDS);

function itemFromExact(item: ExactItem): Item {
  if (item.type === "weapon") {
    const { effect, ...weapon } = item;
    return { abilities: effect ? [weaponAbility(effect)] : [], ...weapon };
  }
  if (!("targets" in item)) return { abilities: [], ...item };
  const { targets, effect, ...power } = item;
  return { abilities: [usedAbility(effect, targets)], ...power };
}

function flatItem({ abilities: [first], ...item }: Item): ExactItem {
  if (item.type === "weapon") return { ...item, effect: first ? flatEffectOf(first) : null };
  if (!("prepared" in item)) return item;
  const ability = first ?? { trigger: "use", effects: [] };
  const takes = takesOf(ability);
  return { ...item, targets: takes === "spread" ? "many" : takes, effect: flatEffectOf(ability) };
}

export function exactItem(item: Item): ExactItem {
  const flat = flatItem(item);
  return dequal(itemFromExact(flat).abilities, item.abilities) ? flat : { ...flat, abilities: item.abilities };
}

export function creatureFromExact(exact: ExactCreature): Creature {
  const { id, items, conditions, engagedBy } = exact;
  return {
    id,
    profile: { ...USUAL_PROFILE, ...pick(exact, PROFILE_NAMES) },
    ...pick(exact, keysOf(STATE_FIELDS)),
    items: items.map(itemFromExact),
    conditions,
    engagedBy,
  };
}

export function exactOf({ id, profile, items, ...state }: Creature): ExactCreature {
  return { id, ...pick(profile, PROFILE_NAMES), ...state, affairs: null, items: items.map(exactItem) };
}

export const EXACT_COMMONER = exactOf(COMMONER);
