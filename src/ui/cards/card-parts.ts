import { t } from "../../foundry/core/i18n.ts";
import type { Card } from "../../referee/card.ts";
import type { ShownEvent, ShownOf } from "../../referee/shown-events.ts";
import type { Happening } from "../../rules/model/events.ts";
import type { Part } from "../contexts/card.ts";
import { toldParts } from "./ability-parts.ts";
import { stretchesOf } from "./crowd.ts";
import { partsOf } from "./event-parts.ts";
import { line } from "./parts.ts";
import { victimOf, victimsPart } from "./victims.ts";
import type { Viewer } from "./viewer.ts";

function isBond(event: ShownEvent): event is Happening {
  return event.type === "engaged" || event.type === "released";
}

/** Only the engagements that are news: not one ended by a death or by the combat's end, or as soon as it began. */
function bondParts({ intent }: Card, viewer: Viewer): Part[] {
  const { events } = viewer.shown;
  const bonds = intent.do === "endCombat" ? [] : events.filter(isBond);
  const gone = events.filter(({ type }) => type === "died" || type === "disengaged").map(({ on }) => on);
  const news = bonds.filter(
    (bond) =>
      !gone.some((id) => id === bond.on || id === bond.other) &&
      !bonds.some((other) => other !== bond && other.on === bond.on && other.other === bond.other),
  );
  const ended = news.filter(({ type }) => type === "released");
  if (ended.length < 2) return news.flatMap((bond) => partsOf(bond, viewer));
  const pairs = ended.map(({ on, other }) => t("Card.byAt", { by: viewer.name(on), at: viewer.name(other) }));
  return [
    ...news.filter(({ type }) => type === "engaged").flatMap((bond) => partsOf(bond, viewer)),
    line(t("Card.engagementsEnd"), "plain", { hint: pairs.join(" · ") }),
  ];
}

/** After a free attack, the card's own roll must say whose it is. */
function captioned(parts: readonly Part[], { intent }: Card, viewer: Viewer): Part[] {
  const first = parts.find(({ kind }) => kind === "roll");
  return parts.map((part) =>
    part.kind === "roll" && part !== first && !part.caption && intent.do === "attack"
      ? { ...part, caption: t("Reason.attack", { on: viewer.name(intent.by), item: viewer.item(intent.weapon) }) }
      : part,
  );
}

/** A condition that falls on many is explained once. */
function explainedOnce(parts: readonly Part[]): Part[] {
  const explained = new Set<string>();
  return parts.map((part) => {
    if (part.kind !== "line" || !part.img || !part.hint) return part;
    if (explained.has(part.hint)) return { ...part, hint: "" };
    explained.add(part.hint);
    return part;
  });
}

/** Typed damage meets defences as a blow of some weapon would, so the card says which. */
function weaponParts({ intent }: Card, viewer: Viewer): Part[] {
  if (intent.do !== "damage" || !intent.by || !viewer.shown.isWhole || !viewer.sees(intent.by)) return [];
  if (intent.weapon === null) return [line(t("Card.noWeapon"))];
  return [line(intent.weapon ? t("Card.countsAs", { item: viewer.item(intent.weapon) }) : t("Card.bareHanded"))];
}

/** A row's narration is told with its wound. A row that has none is told with its damage, whoever takes it. */
function withNarration(events: readonly ShownEvent[]): readonly ShownEvent[] {
  let rolled: ShownOf<"tableRolled"> | undefined;
  return events.flatMap((event): ShownEvent[] => {
    if (event.type === "tableRolled") rolled = event;
    if (event.type !== "damaged" || event.on !== rolled?.on) return [event];
    const { on, row, damageType } = rolled;
    rolled = undefined;
    const isFelt = event.amount > 0 || !event.dealt;
    return isFelt && !row.wounds.length ? [event, { type: "wounded", on, row, damageType }] : [event];
  });
}

function isTold(event: ShownEvent): boolean {
  return event.type !== "offered" && event.type !== "crowded" && !isBond(event);
}

/** What this user is shown of a card's events, in the order in which they are told, with the engagements last. */
export function partsOfCard(card: Card, viewer: Viewer): Part[] {
  const parts = stretchesOf(withNarration(viewer.shown.events).filter(isTold), victimOf).flatMap((stretch) =>
    "victims" in stretch
      ? victimsPart(stretch.victims, viewer)
      : stretch.events.flatMap((event) => toldParts(card, event, viewer)),
  );
  return [...weaponParts(card, viewer), ...captioned(explainedOnce(parts), card, viewer), ...bondParts(card, viewer)];
}
