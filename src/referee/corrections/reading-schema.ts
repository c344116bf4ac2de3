/** For checking a reading that comes back from storage. */
import * as v from "valibot";
import { ClockSchema } from "../../engine/clock.ts";
import { FieldSchema } from "../../engine/situation.ts";
import { Ids, IdSchema } from "../../engine/values.ts";
import { isPlayable } from "../../rules/abilities/playable.ts";
import { EventSchema } from "../../rules/game/outcome-schemas.ts";
import { RULEBOOK } from "../../rules/game/rulebook.ts";
import { ConditionSchema, CriticalRowSchema, MemorySchema } from "../../rules/game/schemas.ts";
import { DEFAULT_RULES } from "../../rules/game/settings.ts";
import { PLAIN_WEAPON } from "../../rules/mechanics/hands.ts";
import { AbilitySchema } from "../../rules/model/ability.ts";
import { COMMONER } from "../../rules/model/creature.ts";
import { USUAL_PROFILE } from "../../rules/model/profile.ts";

function kindOf(value: unknown): string {
  return Array.isArray(value) ? "list" : value === null ? "null" : typeof value;
}

/**
 * Each field is of the same kind as its usual value. A sheet may hold numbers that a scenario's schema would refuse,
 * and a card must not be lost for that.
 */
function likeTheUsual(usual: object): v.GenericSchema {
  const kinds = new Map(Object.entries(usual).map(([key, value]) => [key, value === null ? null : kindOf(value)]));
  const isAlike = ([key, value]: [string, unknown]): boolean => (kinds.get(key) ?? kindOf(value)) === kindOf(value);
  return v.custom((input) => kindOf(input) === "object" && Object.entries(input ?? {}).every(isAlike));
}

const PlayableSchema = v.pipe(
  AbilitySchema,
  v.check((ability) => isPlayable(RULEBOOK, ability)),
);
const abilities = v.array(PlayableSchema);

const ItemSchema = v.variant("type", [
  v.object({ type: v.picklist(["weapon", "armor", "shield", "gear"]), abilities: v.optional(abilities) }),
  v.object({ type: v.picklist(["spell", "potion", "power"]), id: IdSchema, prepared: v.number(), abilities }),
]);

/** Several checks of one value, which is left as it is. */
function allOf(...schemas: v.GenericSchema[]): v.GenericSchema {
  return v.custom((input) => schemas.every((schema) => v.is(schema, input)));
}

const SketchSchema = allOf(
  likeTheUsual(COMMONER),
  v.object({
    id: IdSchema,
    profile: v.optional(
      allOf(
        likeTheUsual(USUAL_PROFILE),
        v.object({ reflexes: v.optional(v.array(v.object({ ability: PlayableSchema }))) }),
      ),
    ),
    items: v.optional(v.array(allOf(likeTheUsual(PLAIN_WEAPON), ItemSchema))),
    conditions: v.optional(v.array(ConditionSchema)),
    memory: v.optional(MemorySchema),
  }),
);

export const ReadingSchema = v.object({
  actionId: v.string(),
  rules: likeTheUsual(DEFAULT_RULES),
  rows: v.optional(v.array(v.object(CriticalRowSchema.entries))),
  field: v.partial(FieldSchema),
  clock: v.nullable(ClockSchema),
  time: v.optional(v.number()),
  creatures: v.array(SketchSchema),
  beside: v.optional(Ids),
  struck: v.optional(Ids),
  toll: v.optional(v.object({ fell: v.array(v.string()), events: v.array(EventSchema) })),
});
