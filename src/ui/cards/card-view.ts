import { t } from "../../foundry/core/i18n.ts";
import type { Card } from "../../referee/card.ts";
import type { CardView, Part } from "../contexts/card.ts";
import { choicesOf, toolsOf } from "./buttons.ts";
import { partsOfCard } from "./card-parts.ts";
import { headingOf } from "./heading.ts";
import { lapsedParts, noticesOf } from "./notices.ts";
import { line } from "./parts.ts";
import { Viewer } from "./viewer.ts";

export function viewOf(card: Card): CardView {
  const viewer = new Viewer(card);
  const parts = [...partsOfCard(card, viewer), ...lapsedParts(card, viewer)];
  const notices = noticesOf(card, viewer);
  const isBare = !parts.length && !notices.length;
  return {
    ...headingOf(card, viewer),
    state: card.state,
    parts: isBare ? [line(t(card.intent.do === "turnUndead" ? "Card.noneTurned" : "Card.nothingMore"))] : parts,
    notices,
    choices: choicesOf(card),
    tools: toolsOf(card),
  };
}

function spokenPart(part: Part): string {
  switch (part.kind) {
    case "roll":
      return [part.total, part.verdict].filter(Boolean).join(", ");
    case "row":
      return part.place;
    case "victims":
      return [part.text, ...part.tally.map(({ label, value }) => `${label} ${value}`)].join(", ");
    default:
      return part.text;
  }
}

/** The card in one breath, for a screen reader. */
export function spokenText({ title, subtitle, parts, notices }: CardView): string {
  return [title, subtitle, ...parts.map(spokenPart), ...notices]
    .filter(Boolean)
    .map((text) => text.replace(/\.$/, ""))
    .join(". ");
}
