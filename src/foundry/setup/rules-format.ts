import * as v from "valibot";
import { listOf } from "../../engine/values.ts";
import { CriticalRowSchema } from "../../rules/game/schemas.ts";
import { RuleSettingsSchema, TableSettingsSchema } from "../core/settings.ts";
import { SYSTEM_ID } from "../core/system.ts";

export const RULES_FORMAT = 1;

/** Every setting that the Rules window shows. */
export const ChoicesSchema = v.strictObject({ ...RuleSettingsSchema.entries, ...TableSettingsSchema.entries });
export type Choices = v.InferOutput<typeof ChoicesSchema>;

export const RulesFileSchema = v.strictObject({
  system: v.literal(SYSTEM_ID),
  format: v.pipe(v.number(), v.integer(), v.minValue(1)),
  settings: ChoicesSchema,
  ownTable: v.nullable(v.strictObject({ inUse: v.boolean(), rows: listOf(CriticalRowSchema) })),
});
export type HouseRules = Pick<v.InferOutput<typeof RulesFileSchema>, "settings" | "ownTable">;

export function writeRulesFile(rules: HouseRules): string {
  return `${JSON.stringify({ system: SYSTEM_ID, format: RULES_FORMAT, ...rules }, null, 2)}\n`;
}
