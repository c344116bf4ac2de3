/** A creature as a copied card holds it. This is a public format, whatever the engine's own may become. */
import * as v from "valibot";
import { pluck } from "../engine/records.ts";
import { Ids, IdSchema, listOf } from "../engine/values.ts";
import { ConditionNameSchema, ConditionSchema, MemorySchema } from "../rules/game/schemas.ts";
import { STATE_FIELDS } from "../rules/model/creature.ts";
import { EffectFieldsSchema, GearSchema, PowerSchema, WeaponSchema } from "../rules/model/item.ts";
import { PROFILE_FIELDS } from "../rules/model/profile.ts";

const EffectSchema = v.object({
  ...EffectFieldsSchema.entries,
  condition: v.nullable(ConditionNameSchema),
  ends: listOf(ConditionNameSchema),
});

const ItemSchema = v.variant("type", [
  v.object({ ...WeaponSchema.entries, effect: v.nullable(EffectSchema) }),
  GearSchema,
  v.object({ ...PowerSchema.entries, effect: EffectSchema }),
]);

export const ExactCreatureSchema = v.object({
  id: IdSchema,
  ...pluck(PROFILE_FIELDS, "schema"),
  ...pluck(STATE_FIELDS, "schema"),
  memory: MemorySchema,
  items: listOf(ItemSchema),
  conditions: listOf(ConditionSchema),
  engagedBy: Ids,
});
