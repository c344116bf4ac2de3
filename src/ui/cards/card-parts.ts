import type { Card } from "../../foundry/cards/card.ts";
import { t } from "../../foundry/core/i18n.ts";
import type { GameEvent, Happening } from "../../rules/model/events.ts";
import type { Part } from "../contexts/card.ts";
import { partsOf } from "./event-parts.ts";
import { line } from "./parts.ts";
import type { Viewer } from "./viewer.ts";

function isBond(event: GameEvent): event is Happening {
  return event.type === "engaged" || event.type === "released";
}

/** Only the engagements that are news: not one ended by a death or by the combat's end, or as soon as it began. */
function bondParts({ intent, events }: Card, viewer: Viewer): Part[] {
  const bonds = intent.do === "endCombat" ? [] : events.filter(isBond);
  const gone = events.filter(({ type }) => type === "died" || type === "disengaged").map(({ on }) => on);
  const news = bonds.filter(
    (bond) =>
      viewer.sees(bond.on) &&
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

/** A tie with a side that the viewer cannot see would give that side away. */
function withoutTelltaleTies(events: readonly GameEvent[], viewer: Viewer): readonly GameEvent[] {
  const sides = events.filter((event) => event.type === "initiativeRolled");
  const isOpen = sides.length > 1 && sides.every(({ members }) => members.some((id) => viewer.sees(id)));
  if (game.user.isGM || isOpen) return events;
  return events.map((event) =>
    event.type === "initiativeRolled" ? { ...event, faces: event.faces.slice(-1) } : event,
  );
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
  if (intent.do !== "damage" || !intent.by || !viewer.sees(intent.by)) return [];
  if (intent.weapon === null) return [line(t("Card.noWeapon"))];
  return [line(intent.weapon ? t("Card.countsAs", { item: viewer.item(intent.weapon) }) : t("Card.bareHanded"))];
}

/** A row's narration is told with its wound. A row that has none is told with its damage, whoever takes it. */
function withNarration(events: readonly GameEvent[]): readonly GameEvent[] {
  let rolled: Extract<GameEvent, { type: "tableRolled" }> | undefined;
  return events.flatMap((event): GameEvent[] => {
    if (event.type === "tableRolled") rolled = event;
    if (event.type !== "damaged" || event.on !== rolled?.on) return [event];
    const { on, row, damageType } = rolled;
    rolled = undefined;
    const isFelt = event.amount > 0 || !event.dealt;
    return isFelt && !row.wounds.length ? [event, { type: "wounded", on, row, damageType }] : [event];
  });
}

/** A card's events in the order in which they are told, with the engagements last. */
export function partsOfCard(card: Card, viewer: Viewer): Part[] {
  const parts = withoutTelltaleTies(withNarration(card.events), viewer)
    .filter((event) => !isBond(event))
    .flatMap((event) => partsOf(event, viewer));
  return [...weaponParts(card, viewer), ...captioned(explainedOnce(parts), card, viewer), ...bondParts(card, viewer)];
}
