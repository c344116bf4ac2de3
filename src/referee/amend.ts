import * as v from "valibot";
import { IntentSchema } from "../rules/game/schemas.ts";
import type { Intent } from "../rules/model/intent.ts";
import type { Card } from "./card.ts";
import type { Reply } from "./request.ts";

export type Amendment = Extract<Reply, { do: "amend" }>;

/** One whose Apply was refused can be let through as well. */
export function isAmendable({ state, declined }: Card): boolean {
  return state === "applied" || state === "blocked" || state === "proposed" || declined !== undefined;
}

/** The card's intent as the GM now wants it; null if it has no such part to change. */
export function amended({ intent, declined }: Card, { targets, adjust, override }: Amendment): Intent | null {
  const fields = new Map<string, unknown>(Object.entries((override && declined?.intent) || intent));
  if (targets) fields.set("targets" in intent ? "targets" : "target", "targets" in intent ? targets : targets[0]);
  // Leave to strike one creature is no leave to strike another.
  if (targets && !("targets" in intent)) fields.delete("override");
  if (targets) fields.delete("aim");
  if (adjust) fields.set("adjust", adjust);
  if (adjust === null) fields.delete("adjust");
  if (override) fields.set("override", true);
  const parsed = v.safeParse(IntentSchema, Object.fromEntries(fields));
  return parsed.success ? parsed.output : null;
}
