import * as v from "valibot";
import { describeIssue } from "../../rules/describe-issue.ts";
import { CriticalRowSchema } from "../../rules/model/critical-row.ts";
import { listOf } from "../../rules/model/values.ts";
import { type TableFault, tableFaults } from "../../rules/packets/critical-rows.ts";
import { RuleSettingsSchema, TableSettingsSchema } from "../settings.ts";
import { SYSTEM_ID } from "../system.ts";
import { decodeText } from "./decode-text.ts";

const RULES_FORMAT = 1;
export const MOST_FILE_BYTES = 1024 * 1024;

/** Every setting that the Rules window shows. */
export const ChoicesSchema = v.strictObject({ ...RuleSettingsSchema.entries, ...TableSettingsSchema.entries });
export type Choices = v.InferOutput<typeof ChoicesSchema>;

const HeadSchema = v.object({ system: v.literal(SYSTEM_ID), format: v.pipe(v.number(), v.integer(), v.minValue(1)) });

const RulesFileSchema = v.strictObject({
  ...HeadSchema.entries,
  settings: ChoicesSchema,
  ownTable: v.nullable(v.strictObject({ inUse: v.boolean(), rows: listOf(CriticalRowSchema) })),
});
export type HouseRules = Pick<v.InferOutput<typeof RulesFileSchema>, "settings" | "ownTable">;

type FileProblem =
  | { problem: "tooLong" | "notJson" | "newer" | "field"; detail: string }
  | { problem: "table"; faults: readonly TableFault[] };
export type FileReading = { ok: true; rules: HouseRules } | ({ ok: false } & FileProblem);

export function writeRulesFile(rules: HouseRules): string {
  return `${JSON.stringify({ system: SYSTEM_ID, format: RULES_FORMAT, ...rules }, null, 2)}\n`;
}

function readData(data: unknown): FileReading {
  const head = v.safeParse(HeadSchema, data);
  if (!head.success) return { ok: false, problem: "field", detail: describeIssue(head.issues[0]) };
  if (head.output.format > RULES_FORMAT) return { ok: false, problem: "newer", detail: String(head.output.format) };
  const file = v.safeParse(RulesFileSchema, data, { abortEarly: true });
  if (!file.success) return { ok: false, problem: "field", detail: describeIssue(file.issues[0]) };
  const { settings, ownTable } = file.output;
  const faults = ownTable ? tableFaults(ownTable.rows) : [];
  return faults.length ? { ok: false, problem: "table", faults } : { ok: true, rules: { settings, ownTable } };
}

/** Gives the whole file or the reason why not, so that a bad one can change nothing. */
export function readRulesFile(bytes: Uint8Array): FileReading {
  if (bytes.length > MOST_FILE_BYTES) return { ok: false, problem: "tooLong", detail: "" };
  let data: unknown;
  try {
    data = JSON.parse(decodeText(bytes));
  } catch (error) {
    return { ok: false, problem: "notJson", detail: error instanceof Error ? error.message : String(error) };
  }
  return readData(data);
}
