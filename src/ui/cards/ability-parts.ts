/** Tells the use of an ability, and what comes of some, in fewer lines than the rules have events. */
import { chosenIn } from "../../engine/dice.ts";
import { t } from "../../foundry/core/i18n.ts";
import { conditionIcon } from "../../foundry/data/conditions.ts";
import type { Card } from "../../referee/card.ts";
import type { ShownEvent } from "../../referee/shown-events.ts";
import type { Happening } from "../../rules/model/events.ts";
import type { Part } from "../contexts/card.ts";
import { conditionText } from "../format/conditions.ts";
import { conditionPart, hitPointPart, partsOf } from "./event-parts.ts";
import { knownMeans, type Means } from "./means.ts";
import { line } from "./parts.ts";
import { rolledPart } from "./roll-parts.ts";
import type { Viewer } from "./viewer.ts";

const OF_TIME = ["startTurn", "endTurn", "endRound", "round", "rest", "endCombat", "passTime", "returnToTown"];

type Use = Happening & { readonly type: "spellResolved" | "abilityUsed" | "drank" };

function isUse(event: ShownEvent): event is Use {
  return event.type === "spellResolved" || event.type === "abilityUsed" || event.type === "drank";
}

/** Which of the item's abilities it was is in the card's intent, or in the question that aimed it. */
function meansIn({ intent, answers }: Card, { type, on, other = on, item = "" }: Happening): Means {
  const by = type === "drank" ? other : on;
  const named = [intent, ...answers.map(({ question }) => question)].find(
    (each) => "by" in each && each.by === by && "item" in each && each.item === item,
  );
  return {
    by,
    item,
    ability: named && "ability" in named && typeof named.ability === "number" ? named.ability : undefined,
  };
}

function useParts(card: Card, event: Happening, viewer: Viewer): Part[] {
  const { intent, answers } = card;
  const means = meansIn(card, event);
  const isOwnCard = (intent.do === "use" || intent.do === "beginSpell") && intent.item === means.item;
  const isReflex = event.type === "abilityUsed" && !isOwnCard;
  const known = isReflex ? undefined : knownMeans(means);
  const isHeaded = isOwnCard && viewer.shown.by === means.by && viewer.shown.events.length > 1;
  const told = partsOf(event, viewer).map((part) => ({
    ...part,
    hint: intent.do === "potion" ? "" : (known?.name ?? ""),
  }));
  // A monster's own text may give its numbers.
  const description = viewer.knowsNumbers(means.by) ? known?.description : "";
  const caught = answers.find(
    ({ question: { ask, by, item } }) => ask === "caught" && by === means.by && item === means.item,
  );
  const seemsEmpty = !game.user.isGM && caught && !chosenIn(caught.answer).some((id) => viewer.sees(id));
  return [
    ...(isHeaded || (isOwnCard && description) ? [] : told),
    ...(description ? [{ kind: "narration", text: description, tone: "plain" } as const] : []),
    ...(seemsEmpty && viewer.shown.isWhole ? [line(t("Card.nobodySeenCaught"))] : []),
  ];
}

/** Null if the event is told as usual. */
function briefParts(card: Card, event: ShownEvent, viewer: Viewer): Part[] | null {
  const { events } = viewer.shown;
  const at = events.indexOf(event);
  const [before, after] = [events[at - 1], events[at + 1]].map((other) => (other?.on === event.on ? other : undefined));
  const lastUse = (): Use | undefined => events.slice(0, at).findLast(isUse);
  const on = viewer.name(event.on);
  if (isUse(event)) return useParts(card, event, viewer);
  switch (event.type) {
    case "regenerates":
      return after?.type === "healed" ? [] : null;
    case "healed":
      return before?.type === "regenerates"
        ? [{ ...hitPointPart(event, viewer), text: t("Event.regenerates", { on }) }]
        : null;
    case "conditionBegan": {
      const { name, label } = event.condition;
      if (name === "drained" && after?.type === "levelLost") return [];
      const { intent } = card;
      const isHeaded = "item" in intent && viewer.shown.by === event.on && label === viewer.item(intent.item);
      const part = conditionPart(event, viewer);
      return isHeaded && name === "custom" && part.figure ? [{ ...part, text: t("Card.lasts") }] : null;
    }
    case "levelLost":
      return partsOf(event, viewer).map((part) => ({
        ...part,
        img: conditionIcon("drained"),
        hint: t("Card.drainHint"),
      }));
    case "conditionEnded": {
      if (event.condition.name === "asleep" && after?.type === "died") return [];
      if (!event.condition.later || !OF_TIME.includes(card.intent.do) || lastUse()) return null;
      const text = t("Card.comesDue", { on, condition: conditionText(event.condition) });
      return [line(text, "bad", { img: conditionIcon(event.condition.name) })];
    }
    case "rolled": {
      const use = event.reason === "budget" && lastUse();
      const of = use && knownMeans(meansIn(card, use))?.ability.budget?.of;
      return of ? [{ ...rolledPart(event, viewer), text: t(`Card.budget.${of}`) }] : null;
    }
    default:
      return null;
  }
}

export function toldParts(card: Card, event: ShownEvent, viewer: Viewer): Part[] {
  return briefParts(card, event, viewer) ?? partsOf(event, viewer);
}
