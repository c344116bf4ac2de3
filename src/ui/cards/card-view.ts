import { conditionLabel } from "../../foundry/data/conditions.ts";
import { hasString, t } from "../../foundry/i18n.ts";
import { askedOf } from "../../foundry/referee/audience.ts";
import type { Card } from "../../foundry/requests/card.ts";
import type { Change } from "../../rules/changes.ts";
import type { Need } from "../../rules/dice.ts";
import type { GameEvent, Happening } from "../../rules/model/events.ts";
import { blockSentence } from "../format/block.ts";
import { type Button, choicesOf, toolsOf } from "./buttons.ts";
import { partsOf } from "./event-parts.ts";
import { type Heading, headingOf } from "./heading.ts";
import { line, type Part } from "./parts.ts";
import { Viewer } from "./viewer.ts";

export interface CardView extends Heading {
  readonly state: string;
  readonly parts: readonly Part[];
  /** Where the card stands, when that is not simply "done". */
  readonly notices: readonly string[];
  readonly choices: readonly Button[];
  readonly tools: readonly Button[];
}

function needSentence(need: Need, viewer: Viewer): string {
  if (!viewer.sees(askedOf(need))) return t("State.withGm");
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
  const { state, need, block, result } = card;
  if (state === "asking" && need) return [needSentence(need, viewer)];
  if (state === "blocked" && block) return [blockSentence(block, card), t("State.blocked")];
  if (state === "applied") return result === "unaimed" || result === "stopped" ? [t(`State.${result}`)] : [];
  return state === "applying" ? [] : [t(`State.${state}`)];
}

/** Engagements are told last, and only those that are news: not one ended by a death, or as soon as it began. */
function inTellingOrder(events: readonly GameEvent[]): GameEvent[] {
  const bonds = events.filter((event): event is Happening => event.type === "engaged" || event.type === "released");
  const gone = events.filter(({ type }) => type === "died" || type === "disengaged").map(({ on }) => on);
  const isNews = (bond: Happening): boolean =>
    !gone.some((id) => id === bond.on || id === bond.other) &&
    !bonds.some((other) => other !== bond && other.on === bond.on && other.other === bond.other);
  return [...events.filter((event) => !bonds.some((bond) => bond === event)), ...bonds.filter(isNews)];
}

export function viewOf(card: Card): CardView {
  const viewer = new Viewer(card);
  const told = card.intent.do === "endCombat" ? card.events.filter(({ type }) => type !== "released") : card.events;
  const parts = inTellingOrder(told).flatMap((event) => partsOf(event, viewer));
  const kept = card.kept
    .filter(({ on }) => viewer.sees(on))
    .map((change) => t("Kept.line", { on: viewer.name(change.on), thing: keptThing(change, viewer) }));
  const notices = [
    ...stateSentences(card, viewer),
    ...(card.earlierActions ? [t("Card.furtherAction", { count: card.earlierActions + 1 })] : []),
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

/** The card in one breath, for a screen reader. */
export function spokenText({ title, subtitle, parts, notices }: CardView): string {
  const said = parts.map((part) =>
    part.kind === "roll" ? `${part.total}, ${part.verdict}` : part.kind === "row" ? part.place : part.text,
  );
  return [title, subtitle, ...said, ...notices]
    .filter(Boolean)
    .map((text) => text.replace(/\.$/, ""))
    .join(". ");
}
