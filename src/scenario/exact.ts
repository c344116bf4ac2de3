/** A creature as a copied card holds it. This is a public format, whatever the engine's own may become. */
import * as v from "valibot";
import { keysOf, pick, pluck } from "../engine/records.ts";
import { Ids, IdSchema, listOf } from "../engine/values.ts";
import { FlatEffectFieldsSchema, flatEffectOf, usedAbility, weaponAbility } from "../rules/abilities/flat-effect.ts";
import { ConditionNameSchema, ConditionSchema, MemorySchema } from "../rules/game/schemas.ts";
import { TARGET_CHOICES } from "../rules/model/ability.ts";
import { COMMONER, type Creature, STATE_FIELDS } from "../rules/model/creature.ts";
import { GearSchema, isCarried, type Item, PowerSchema, WeaponSchema } from "../rules/model/item.ts";
import { PROFILE_FIELDS, USUAL_PROFILE } from "../rules/model/profile.ts";

const EffectSchema = v.object({
  ...FlatEffectFieldsSchema.entries,
  condition: v.nullable(ConditionNameSchema),
  ends: listOf(ConditionNameSchema),
});

const ExactItemSchema = v.variant("type", [
  v.object({ ...WeaponSchema.entries, effect: v.nullable(EffectSchema) }),
  GearSchema,
  v.object({ ...PowerSchema.entries, targets: v.picklist(TARGET_CHOICES), effect: EffectSchema }),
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
    return { ...weapon, ability: effect && weaponAbility(effect) };
  }
  if (!("targets" in item)) return item;
  const { targets, effect, ...power } = item;
  return { ...power, ability: usedAbility(effect, targets) };
}

export function exactItem(item: Item): ExactItem {
  if (item.type === "weapon") {
    const { ability, ...weapon } = item;
    return { ...weapon, effect: ability && flatEffectOf(ability) };
  }
  if (isCarried(item)) return item;
  const { ability, ...power } = item;
  return { ...power, targets: ability.targeting.takes, effect: flatEffectOf(ability) };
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
  return { id, ...pick(profile, PROFILE_NAMES), ...state, items: items.map(exactItem) };
}

export const EXACT_COMMONER = exactOf(COMMONER);
