import * as v from "valibot";
import { Count, Whole } from "../../engine/values.ts";
import { abilitiesSchema } from "../../scenario/exact.ts";
import { keyed, SketchSchema, WrittenRulesSchema } from "../../scenario/schema.ts";
import { TERMS } from "../runs/terms.ts";

/** Lets a short form stand for a longer one. */
function expanded<Schema extends v.GenericSchema>(
  expand: (input: unknown) => unknown,
  schema: Schema,
): v.GenericSchema<unknown, v.InferOutput<Schema>> {
  return v.pipe(v.unknown(), v.transform(expand), schema);
}

/** A number stands for a record with that count. */
function orCount<Schema extends v.GenericSchema>(
  schema: Schema,
  beside: object = {},
): v.GenericSchema<unknown, v.InferOutput<Schema>> {
  return v.pipe(
    v.unknown(),
    v.check((input) => typeof input !== "string", "it should be a number, with no quotes, or an object"),
    expanded((input) => (typeof input === "number" ? { ...beside, count: input } : input), schema),
  );
}

const HoldingSchema = v.strictObject({
  count: v.optional(Count, 1),
  /** Without them it is the compendium's. */
  abilities: v.exactOptional(abilitiesSchema(false)),
});
export type Holding = v.InferOutput<typeof HoldingSchema>;

/** A list of names has one of each for every time that it is named. */
function counted(input: unknown): unknown {
  if (!v.is(v.array(v.string()), input)) return input;
  const counts = new Map<string, number>();
  for (const name of input) counts.set(name, (counts.get(name) ?? 0) + 1);
  return Object.fromEntries(counts);
}

const Holdings = v.optional(expanded(counted, keyed(orCount(HoldingSchema), "spell or item")), {});

const CreatureSchema = v.strictObject({
  count: v.optional(Count, 1),
  /** The name of a monster or character in the compendia. Blank for its own name. */
  from: v.exactOptional(v.string()),
  ...v.omit(SketchSchema, ["at", "side"]).entries,
  morale: v.exactOptional(v.nullable(Whole)),
  spells: Holdings,
  items: Holdings,
});
export type WrittenCreature = v.InferOutput<typeof CreatureSchema>;

/** All that may change a creature of the compendia. */
export const BESIDE_FROM = ["from", "count", "hp", "maxHp", "morale", "spells", "items"];

const Side = keyed(orCount(CreatureSchema, { from: "" }));

export const ForecastFileSchema = v.strictObject({
  name: v.optional(v.string(), ""),
  rules: v.optional(WrittenRulesSchema, {}),
  party: Side,
  foes: Side,
  ...TERMS,
});
