/** A simulated action as the card that it would have made. */
import type { Id } from "../../engine/values.ts";
import type { Step } from "../../forecast/fights/replay.ts";
import type { Billing } from "../../forecast/runs/entrant.ts";
import { t } from "../../foundry/core/i18n.ts";
import { type Names, newCard } from "../../referee/card.ts";
import type { GameEvent } from "../../rules/model/events.ts";
import { partsOfCard } from "../cards/card-parts.ts";
import { headingOf } from "../cards/heading.ts";
import { line } from "../cards/parts.ts";
import { Viewer } from "../cards/viewer.ts";
import type { CardView } from "../contexts/card.ts";

const PLAIN = { state: "simulated", notices: [], choices: [], tools: [] };

/** The cards know the sides by the tracker's names. */
function withSideNamed(event: GameEvent): GameEvent {
  if (event.type !== "initiativeRolled" || !event.side) return event;
  return { ...event, side: event.side === "party" ? "friendly" : "hostile" };
}

function itemsOf(billings: Iterable<Billing | undefined>): Names["items"] {
  const names = [...billings].flatMap((billing) => Object.entries(billing?.items ?? {}));
  return Object.fromEntries(names.map(([id, name]) => [id, { name, img: "" }]));
}

/** Gives null for an action that has nothing to tell. */
export function cardMaker(billings: ReadonlyMap<Id, Billing>): (step: Step) => CardView | null {
  const cast = Object.fromEntries(
    [...billings].map(([id, { name, img }]) => [id, { name, img, alias: null, hidden: false, open: true }]),
  );
  const everyItem = itemsOf(billings.values());
  return ({ intent, events: told }) => {
    const actor = billings.get(("by" in intent && intent.by) || "");
    if (intent.do === "advance") {
      const words = {
        by: actor?.name ?? "",
        at: billings.get(intent.target)?.name ?? "",
        feet: intent.feet,
        gap: intent.gap,
      };
      const text = t(intent.gap > 0 ? "Forecast.fight.advances" : "Forecast.fight.closes", words);
      return {
        ...PLAIN,
        img: actor?.img ?? "",
        title: t("Forecast.fight.advance"),
        subtitle: t("Card.byAt", words),
        parts: [line(text)],
      };
    }
    const events = told.map(withSideNamed);
    // Copies of an actor share their items' ids, though not always their names.
    const card = newCard({ intent, events, cast, items: { ...everyItem, ...itemsOf([actor]) }, state: "applied" });
    const viewer = new Viewer(card);
    const parts = partsOfCard(card, viewer);
    return parts.length ? { ...PLAIN, ...headingOf(card, viewer), parts } : null;
  };
}
