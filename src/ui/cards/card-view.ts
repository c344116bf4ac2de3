import type { Change } from "../../engine/changes.ts";
import type { Need } from "../../engine/dice.ts";
import type { Card } from "../../referee/card.ts";
import { hasString, t } from "../../foundry/core/i18n.ts";
import { conditionLabel } from "../../foundry/data/conditions.ts";
import type { CardView, Part } from "../contexts/card.ts";
import { blockSentence } from "../format/block.ts";
import { choicesOf, toolsOf } from "./buttons.ts";
import { partsOfCard } from "./card-parts.ts";
import { headingOf } from "./heading.ts";
import { line } from "./parts.ts";
import { Viewer } from "./viewer.ts";

function needSentence(need: Need, viewer: Viewer): string {
  if ("question" in need) {
    const { ask, by, other, item } = need.question;
    return t(`Question.${ask}.text`, { by: viewer.name(by), other: viewer.name(other), item: viewer.item(item) });
  }
  const purpose = need.throw.purpose.replace(/^free\.|Total$/g, "");
  return t("Card.toThrow", {
    by: viewer.name(need.throw.by),
    purpose: hasString(`Purpose.${purpose}`) ? t(`Purpose.${purpose}`) : t("Card.dice"),
  });
}

function keptThing(change: Change, viewer: Viewer): string {
  if (change.of === "creature")
    return t(change.field === "at" ? "Kept.at" : change.field === "engaging" ? "Kept.engaging" : "Kept.other");
  if (change.of !== "condition") return viewer.item(change.item);
  const condition = change.after ?? change.before;
  return condition ? conditionLabel(condition) : "";
}

function stateSentences(card: Card, viewer: Viewer): string[] {
  const { state, result } = card;
  const { need, block, events, isWhole } = viewer.shown;
  if (state === "asking")
    return [
      need ? needSentence(need, viewer) : t("State.withGm"),
      ...(events.some(({ type }) => type === "damaged" || type === "healed") ? [t("State.notYet")] : []),
    ];
  if (state === "blocked" && block) return [blockSentence(block, card), t("State.blocked")];
  if (state === "applied")
    return isWhole && (result === "unaimed" || result === "stopped") ? [t(`State.${result}`)] : [];
  return state === "applying" ? [] : [t(`State.${state}`)];
}

export function viewOf(card: Card): CardView {
  const viewer = new Viewer(card);
  const parts = partsOfCard(card, viewer);
  const kept = card.kept
    .filter(({ on }) => viewer.sees(on))
    .map((change) => t("Kept.line", { on: viewer.name(change.on), thing: keptThing(change, viewer) }));
  const notices = [
    ...stateSentences(card, viewer),
    ...(card.earlierActions && viewer.shown.by ? [t("Card.furtherAction", { count: card.earlierActions + 1 })] : []),
    ...new Set(kept),
  ];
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
