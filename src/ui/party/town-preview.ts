/** What a return to town would pay, found by playing it. */
import type { Dice } from "../../engine/dice.ts";
import type { Resolution } from "../../engine/outcome.ts";
import { t } from "../../foundry/core/i18n.ts";
import { worldRules } from "../../foundry/core/world-rules.ts";
import { booksFor } from "../../foundry/world/books.ts";
import { findParticipant } from "../../foundry/world/participants.ts";
import { readSnapshot } from "../../foundry/world/snapshot.ts";
import { resolveDeal } from "../../rules/campaign/resolve-deal.ts";
import type { EventOf, GameEvent } from "../../rules/model/events.ts";
import type { IntentOf } from "../../rules/model/intent.ts";
import type { TownPreview } from "../contexts/party.ts";
import { coinsText } from "../format/coins.ts";
import { reasonsText, xpText } from "../format/earnings.ts";

/** XP and wages come before any die, so these decide nothing that is shown. */
const ONES: Dice = { roll: ({ dice }) => dice.map(() => 1), decide: () => false };

export async function tryReturn(
  party: Actor.Implementation,
  terms: Pick<IntentOf<"returnToTown">, "emptyHanded" | "override">,
): Promise<Resolution> {
  const deal: IntentOf<"returnToTown"> = { do: "returnToTown", party: party.uuid, days: 0, ...terms };
  const books = await booksFor(deal);
  return resolveDeal(worldRules(), readSnapshot([party.uuid]).situation, books, deal, ONES);
}

export function previewOf(events: readonly GameEvent[]): TownPreview {
  const nameOf = (id = ""): string => findParticipant(id)?.actor.name ?? t("Card.someone");
  const entries = <Name extends string>(...names: Name[]): (EventOf<"entry"> & { readonly what: Name })[] =>
    events.filter(
      (event): event is EventOf<"entry"> & { readonly what: Name } =>
        event.type === "entry" && names.some((name) => name === event.what),
    );
  const checks = events.filter(({ type }) => type === "rolled").length;
  return {
    winnings: entries("broughtBack", "overcame").map(({ what, xp = 0 }) => ({
      label: t(`Entry.${what}`),
      text: xpText(xp),
    })),
    earners: entries("earned").map(({ on, xp = 0, reasons }) => ({
      name: nameOf(on),
      note: reasonsText(reasons),
      xp: xpText(xp),
      gainsLevel: events.some((event) => event.type === "offered" && event.on === on),
    })),
    wages: entries("wage", "wageOwed", "masterless").map(({ what, on, other, coins }) => ({
      label: t(`Entry.${what}`, { on: nameOf(on), other: nameOf(other) }),
      text: coins ? coinsText(coins) : "",
      isTrouble: what !== "wage",
    })),
    remark: events.length ? (checks ? t("Party.town.loyalty") : "") : t("Party.town.nothing"),
  };
}
