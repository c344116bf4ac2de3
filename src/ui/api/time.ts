import type { ActionReport } from "../../foundry/cards/reports.ts";
import { t } from "../../foundry/core/i18n.ts";
import { readSpan } from "../../rules/time/span.ts";
import { raise } from "./checked.ts";
import { ApiError } from "./who.ts";

/** Those that are given are added up. */
export interface Span {
  readonly rounds?: number;
  /** Of ten minutes. */
  readonly turns?: number;
  readonly hours?: number;
  readonly days?: number;
}

export async function passTime(span: Span): Promise<ActionReport> {
  if (!game.user.isGM) throw new ApiError(t("Api.time.gmOnly"));
  const read = readSpan(span);
  if ("fault" in read) throw new ApiError(t(`Api.time.${read.fault}`, "unit" in read ? { unit: read.unit } : {}));
  return raise({ do: "passTime", seconds: read.seconds });
}
