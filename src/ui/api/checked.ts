import * as v from "valibot";
import type { ActionReport } from "../../foundry/cards/reports.ts";
import { warn } from "../../foundry/core/i18n.ts";
import { act } from "../../foundry/sending/act.ts";
import { readSnapshot } from "../../foundry/world/snapshot.ts";
import { type Intent, namedBy } from "../../rules/model/intent.ts";
import { describeIssue } from "../../written/describe-issue.ts";
import { blockText } from "../format/block.ts";
import { ApiError } from "./who.ts";

/** Macros are untyped, so what they give is checked before anything is posted. */
export function checkedBy<Schema extends v.GenericSchema>(schema: Schema, options: object): v.InferOutput<Schema> {
  const parsed = v.safeParse(
    schema,
    Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined)),
  );
  if (!parsed.success) throw new ApiError(describeIssue(parsed.issues[0]));
  return parsed.output;
}

export async function raise(intent: Intent): Promise<ActionReport> {
  const report = await act(intent);
  if (report.block && !report.message) warn(blockText(report.block, readSnapshot(namedBy(intent))));
  return report;
}
