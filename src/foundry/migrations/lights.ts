import * as v from "valibot";
import { systemPath } from "../core/system.ts";

const ShippedSchema = v.object({
  type: v.literal("gear"),
  img: v.nullish(v.string()),
  system: v.object({
    description: v.optional(v.string()),
    ammunition: v.optional(v.literal("")),
    abilities: v.optional(v.strictTuple([])),
  }),
});

const flame = (more: object): object => [{ trigger: "use", effects: [{ type: "light", radius: 30, ...more }] }];

/** By slug, with the description that release 1 gave it. */
const LIGHTS = [
  ["torch", "Lights 30 ft for an hour.", { "system.abilities": flame({ lasts: "6 turns" }) }],
  [
    "lantern",
    "Lights 30 ft for four hours on one flask of oil.",
    { "system.abilities": flame({ lasts: "24 turns", fuel: "oil" }) },
  ],
  ["lamp-oil", null, { "system.ammunition": "oil" }],
] as const;

/** Format 1's torches, lanterns and oil did nothing. A copy of one is known by its picture or its text, whatever it is called. */
export function giveLight(source: unknown): Record<string, unknown> | null {
  if (!v.is(ShippedSchema, source)) return null;
  const { img, system } = source;
  const found =
    LIGHTS.find(([slug]) => img === systemPath(`icons/gear/${slug}.svg`)) ??
    LIGHTS.find(([, description]) => description === system.description);
  return found?.[2] ?? null;
}
