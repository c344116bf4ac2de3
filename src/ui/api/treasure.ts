import * as v from "valibot";
import { t } from "../../foundry/core/i18n.ts";
import { goldIn } from "../../rules/campaign/treasure-roll.ts";
import { readTreasure } from "../../rules/campaign/treasure-text.ts";
import type { Hoard } from "../../rules/deals/treasure.ts";
import { portionsText, postHoard, rolledHoard, unknownTypeText } from "../commands/treasure.ts";
import { ApiError } from "./who.ts";

const OptionsSchema = v.strictObject({ post: v.optional(v.boolean(), true) });
export type TreasureOptions = v.InferInput<typeof OptionsSchema>;

/** `value` is in gold pieces. */
export type RolledTreasure = Hoard & { readonly type: string; readonly value: number };

export async function treasure(written: unknown, options: TreasureOptions = {}): Promise<RolledTreasure> {
  const reading = typeof written === "string" ? readTreasure(written) : { unknown: String(written) };
  if ("unknown" in reading) throw new ApiError(unknownTypeText(reading.unknown));
  if (!v.is(OptionsSchema, options)) throw new ApiError(t("Treasure.badOptions"));
  const { post = true } = options;
  if (post && !game.user.isGM) throw new ApiError(t("Treasure.gmOnly"));
  const type = portionsText(reading.portions);
  const hoard = await rolledHoard(reading.portions);
  const about = type && t("Treasure.ofType", { types: type });
  if (post) await (await postHoard(hoard, about))?.settled;
  return { type, value: goldIn(hoard), ...structuredClone(hoard) };
}
