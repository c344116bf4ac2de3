/** Where a card stands, and what did not go as its events alone would say. */
import type { Change } from "../../engine/changes.ts";
import type { Need } from "../../engine/dice.ts";
import { hasString, t } from "../../foundry/core/i18n.ts";
import { conditionLabel } from "../../foundry/data/conditions.ts";
import { type Card, offerKey, untakenOffers } from "../../referee/card.ts";
import { isUnrevealed } from "../../referee/hoards.ts";
import type { GameEvent } from "../../rules/model/events.ts";
import type { Part } from "../contexts/card.ts";
import { blockSentence } from "../format/block.ts";
import { offerLabel } from "./buttons.ts";
import { line } from "./parts.ts";
import type { Viewer } from "./viewer.ts";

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

function thingChanged(change: Change, viewer: Viewer): string {
  if (change.of === "creature")
    return t(change.field === "at" ? "Kept.at" : change.field === "engaging" ? "Kept.engaging" : "Kept.other");
  if (change.of === "goods") return (change.after ?? change.before)?.record.name ?? "";
  if (change.of !== "condition") return viewer.item(change.item);
  const condition = change.after ?? change.before;
  return condition ? conditionLabel(condition) : "";
}

function stateSentences(card: Card, viewer: Viewer): string[] {
  const { state, result, revision, was } = card;
  const { need, block, events, isWhole } = viewer.shown;
  if (state === "asking")
    return [
      need ? needSentence(need, viewer) : t("State.withGm"),
      ...(was ? [t("State.beingCorrected")] : []),
      ...(!was && events.some(({ type }) => type === "damaged" || type === "healed") ? [t("State.notYet")] : []),
    ];
  if (state === "blocked" && block) return [blockSentence(block, card), t("State.blocked")];
  if (state === "queued" && revision) return [t("State.held")];
  if (isUnrevealed(card)) return [t("State.unrevealed")];
  if (state === "applied")
    return isWhole && (result === "unaimed" || result === "stopped") ? [t(`State.${result}`)] : [];
  return state === "applying" ? [] : [t(`State.${state}`)];
}

function aftermathSentence(event: GameEvent, viewer: Viewer): string[] {
  const on = viewer.name(event.on);
  if (event.type === "died") return [t("Aftermath.died", { on })];
  if (event.type !== "conditionBegan" && event.type !== "conditionEnded") return [];
  return [t(`Aftermath.${event.type}`, { on, condition: conditionLabel(event.condition) })];
}

/** What the writes, an Undo or a correction could not do, or did besides. */
function truthSentences({ missed = [], kept, aftermath = [] }: Card, viewer: Viewer): string[] {
  const isTold = ({ on }: { on: string }): boolean => viewer.shown.isWhole && viewer.sees(on);
  const about = (change: Change): Record<string, string> => ({
    on: viewer.name(change.on),
    thing: thingChanged(change, viewer),
  });
  return [
    ...missed
      .filter(isTold)
      .map(({ on, why, change }) =>
        change ? t("Missed.part", about(change)) : t(`Missed.${why}`, { on: viewer.name(on) }),
      ),
    ...kept.filter(isTold).map((change) => t("Kept.line", about(change))),
    ...aftermath.filter(isTold).flatMap((event) => aftermathSentence(event, viewer)),
  ];
}

/** A lapsed offer is shown to those who had its button. */
export function lapsedParts(card: Card, viewer: Viewer): Part[] {
  const shown = viewer.shown.events.filter((event) => event.type === "offered").map(offerKey);
  const lapsed = untakenOffers(card).filter(
    (offer) => card.lapsed?.includes(offerKey(offer)) && shown.includes(offerKey(offer)),
  );
  const offer = [...new Set(lapsed.map((each) => offerLabel(each, card)))].join("; ");
  return offer ? [line("", "plain", { hint: t("State.offerLapsed", { offer }) })] : [];
}

export function noticesOf(card: Card, viewer: Viewer): string[] {
  const { earlierActions, declined } = card;
  return [
    ...stateSentences(card, viewer),
    ...(earlierActions && viewer.shown.by ? [t("Card.furtherAction", { count: earlierActions + 1 })] : []),
    ...new Set(truthSentences(card, viewer)),
    ...(declined && game.user.isGM ? [`${blockSentence(declined.block, card)} ${t("State.declined")}`] : []),
  ];
}
