/** For data from outside that holds names which the packets declare. */
import * as v from "valibot";
import { Count, listOf } from "../../engine/values.ts";
import { isPlayable } from "../abilities/playable.ts";
import { LaterSchema } from "../model/ability.ts";
import { type Condition, ConditionFieldsSchema } from "../model/condition.ts";
import { ConOfferFieldsSchema, type Memory, MemoryFieldsSchema } from "../model/creature.ts";
import { Flag, type Intent } from "../model/intent.ts";
import type { CriticalRow } from "../packets/critical-table/rows.ts";
import { CONDITION_NAMES, namesListed, RULEBOOK } from "./rulebook.ts";

export const ConditionNameSchema = v.picklist(CONDITION_NAMES);

const { id, ...details } = ConditionFieldsSchema.entries;

export const ConditionSchema = v.object({
  id,
  name: ConditionNameSchema,
  ...details,
  later: v.exactOptional(
    v.pipe(
      LaterSchema,
      v.check((later) => isPlayable(RULEBOOK, { trigger: "use", ...later })),
    ),
  ),
  cause: v.exactOptional(v.picklist(namesListed("deaths"))),
}) satisfies v.GenericSchema<unknown, Condition>;

export const MemorySchema = v.object({
  ...MemoryFieldsSchema.entries,
  conOffer: v.exactOptional(v.object({ ...ConOfferFieldsSchema.entries, removed: listOf(ConditionSchema) })),
}) satisfies v.GenericSchema<unknown, Memory>;

export const WoundSchema = v.strictObject({ condition: ConditionNameSchema, rounds: v.string() });

export const CriticalRowSchema = v.strictObject({
  from: Count,
  to: Count,
  place: v.string(),
  damage: Count,
  wounds: listOf(WoundSchema),
  narration: v.string(),
}) satisfies v.GenericSchema<unknown, CriticalRow>;

const forms = Object.entries(RULEBOOK.intentRules).map(([name, { fields, gmFields }]) =>
  v.strictObject({ do: v.literal(name), override: Flag, ...fields, ...gmFields }),
);

/** `Intent` is worked out from the same records, which is more than the compiler can follow. */
export const IntentSchema = v.variant("do", forms) as v.GenericSchema as v.GenericSchema<unknown, Intent>;
