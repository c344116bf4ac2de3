/** For checking events and changes that come back from storage. Fields that these do not name are let through. */
import * as v from "valibot";
import { GoodsSchema } from "../../engine/goods-change.ts";
import { keysOf } from "../../engine/records.ts";
import { IdSchema } from "../../engine/values.ts";
import { CoinsSchema } from "../model/coins.ts";
import { STATE_FIELDS } from "../model/creature.ts";
import { DEGREES, type GameEvent, type Happening } from "../model/events.ts";
import { ITEM_STATES } from "../model/item.ts";
import { RULEBOOK } from "./rulebook.ts";
import { ConditionNameSchema, ConditionSchema, CriticalRowSchema, IntentSchema, MemorySchema } from "./schemas.ts";

const [id, number, text, flag] = [IdSchema, v.number(), v.string(), v.boolean()];
const faces = v.array(number);
const modifiers = v.array(v.object({ source: text, value: number, label: v.optional(text) }));
const die = v.object({ faces, natural: number });
const degree = v.picklist(DEGREES);

const verdict = { total: number, target: v.nullable(number), success: v.nullable(flag) };
const contest = { die, modifiers, total: number, defence: modifiers };
const rolledAgain = v.object({ die, total: number, hit: flag });
const row = { row: v.object(CriticalRowSchema.entries), damageType: text };
const condition = v.object({ condition: ConditionSchema });
const amountRolled = v.object({
  formula: text,
  damageType: v.optional(text),
  faces,
  fixed: v.nullable(v.object({ worth: number, swing: number })),
  modifiers,
  total: number,
});

/** A new event with details of its own does not compile until it is here. */
const DETAILS: Record<Exclude<GameEvent["type"], Happening["type"]>, v.GenericSchema> = {
  attackRolled: v.object({ ...contest, other: v.nullable(id), item: v.nullable(id), reason: text, verdict: text }),
  maneuverRolled: v.object({ ...contest, other: id, maneuver: text, degree }),
  extraRoll: rolledAgain,
  confirmRoll: rolledAgain,
  tableRolled: v.object({ ...row, faces, total: number }),
  wounded: v.object(row),
  damageRolled: amountRolled,
  healingRolled: amountRolled,
  saveRolled: v.object({ ...verdict, save: text, reason: text, face: number, modifiers, degree: v.optional(degree) }),
  rolled: v.object({ ...verdict, reason: text, faces, members: v.optional(v.array(id)) }),
  damaged: v.object({ amount: number, dealt: number, resisted: v.array(text), hp: number }),
  healed: v.object({ amount: number, hp: number }),
  conditionBegan: condition,
  conditionEnded: condition,
  clockRunning: condition,
  died: v.object({ cause: text }),
  initiativeRolled: v.object({ side: v.nullable(text), members: v.array(id), faces }),
  entry: v.object({
    what: text,
    other: v.optional(id),
    words: v.optional(v.record(text, v.union([text, number]))),
    coins: v.optional(v.partial(CoinsSchema)),
    xp: v.optional(number),
    reasons: v.optional(v.record(text, number)),
    img: v.optional(text),
    tone: v.optional(text),
  }),
  met: v.object({
    bands: v.array(v.object({ actor: id, name: text, count: number })),
    feet: number,
    isPartySurprised: flag,
    areSurprised: flag,
  }),
  offered: v.object({ gmOnly: flag, intent: IntentSchema }),
};

const happening = v.object({ other: v.optional(id), item: v.optional(id), amount: v.optional(number) });
const BY_TYPE = new Map<string, v.GenericSchema>([
  ...keysOf(RULEBOOK.eventRules).map((type) => [type, happening] as const),
  ...Object.entries(DETAILS),
]);

export const EventSchema = v.pipe(
  v.looseObject({ type: text, on: text }),
  v.check((event) => v.is(BY_TYPE.get(event.type) ?? v.never(), event)),
);

function shift(value: v.GenericSchema): Record<"on" | "before" | "after", v.GenericSchema> {
  return { on: id, before: value, after: value };
}

const fieldChanges = Object.entries(STATE_FIELDS).map(([field, { kind, schema }]) =>
  v.object({
    of: v.literal("creature"),
    field: v.literal(field),
    ...shift(kind === "tally" ? number : field === "memory" ? MemorySchema : schema),
  }),
);

export const ChangeSchema = v.variant("of", [
  v.variant("field", fieldChanges),
  v.object({ of: v.literal("item"), item: id, field: text, ...shift(v.nullable(v.union([number, text]))) }),
  v.object({ of: v.literal("goods"), item: id, ...shift(v.nullable(GoodsSchema)) }),
  v.object({ of: v.literal("condition"), id, ...shift(v.nullable(ConditionSchema)) }),
  v.object({
    of: v.literal("owner"),
    item: id,
    to: id,
    becomes: id,
    share: v.optional(v.object({ count: number, had: number, has: v.nullable(number) })),
    ...shift(v.picklist(ITEM_STATES)),
  }),
]);

export const BlockSchema = v.object({
  reason: text,
  on: text,
  other: v.optional(text),
  item: v.optional(text),
  condition: v.optional(ConditionNameSchema),
  shortfall: v.optional(v.object({ wanted: v.number(), held: v.number() })),
});

export const QuestionSchema = v.object({
  ask: v.picklist(keysOf(RULEBOOK.questionRules)),
  by: id,
  other: v.optional(id),
  item: v.optional(id),
  ability: v.optional(number),
});
