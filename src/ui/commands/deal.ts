import { RecordedDice } from "../../engine/recorded-dice.ts";
import type { Audience } from "../../foundry/core/compat.ts";
import { worldRules } from "../../foundry/core/world-rules.ts";
import { send, type Sent } from "../../foundry/sending/act.ts";
import { booksFor } from "../../foundry/world/books.ts";
import { readSnapshot } from "../../foundry/world/snapshot.ts";
import { resolveDeal } from "../../rules/campaign/resolve-deal.ts";
import { type Deal, namedBy } from "../../rules/model/intent.ts";
import { blockText } from "../format/block.ts";
import { attempt, overrides } from "./attempt.ts";

/** Raises a deal. What the rules would refuse is said here, and leaves no card. Null if it was not sent. */
export async function raiseDeal(deal: Deal, to?: Audience): Promise<Sent | null> {
  const books = await booksFor(deal);
  const snapshot = readSnapshot(namedBy(deal));
  const trial = resolveDeal(worldRules(), snapshot.situation, books, deal, new RecordedDice([]));
  if (trial.status !== "blocked") return to ? send(deal, undefined, to) : attempt(deal);
  const refusal = { text: blockText(trial.block, snapshot), mayOverride: game.user.isGM && !trial.block.final };
  return (await overrides(refusal)) ? raiseDeal({ ...deal, override: true }, to) : null;
}
