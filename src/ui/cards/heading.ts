import type { Id } from "../../engine/values.ts";
import { t } from "../../foundry/core/i18n.ts";
import { systemPath } from "../../foundry/core/system.ts";
import type { Card } from "../../referee/card.ts";
import type { Intent } from "../../rules/model/intent.ts";
import { isolate } from "../../text/isolate.ts";
import type { Heading } from "../contexts/card.ts";
import { exactSpan } from "../format/span.ts";
import { CROWD } from "./crowd.ts";
import { knownMeans } from "./means.ts";
import type { Viewer } from "./viewer.ts";

/** The pictures of cards that are no one creature's. */
const EMBLEMS: Partial<Record<Intent["do"], string>> = {
  callSave: "actions/trap",
  hoard: "treasure/hoard",
  takeHoard: "treasure/hoard",
  split: "treasure/coins",
};

function titleOf(intent: Intent, viewer: Viewer): string {
  switch (intent.do) {
    case "attack":
      return viewer.item(intent.weapon);
    case "maneuver":
      return t(`Maneuver.${intent.maneuver}`);
    case "use":
    case "beginSpell":
    case "potion": {
      const { by, item, ability } = intent;
      const name = item && ability !== undefined && knownMeans({ by, item, ability })?.name;
      return name ? t("Card.itemsAbility", { item: viewer.item(item), name }) : viewer.item(item);
    }
    case "callSave":
      return intent.label || t(intent.ability.save ? "Title.callSave" : "Card.hazard");
    case "give":
    case "handle":
      return viewer.item(intent.item);
    case "turnUndead":
      return t(`Turning.${intent.mode}`);
    case "check":
      return intent.label;
    default:
      return t(`Title.${intent.do}`);
  }
}

function namesOf(ids: readonly Id[], viewer: Viewer): string {
  if (ids.length >= CROWD) return t("Victims.count", { count: ids.length });
  return ids.map((id) => isolate(viewer.name(id))).join(", ");
}

/** As much time as has passed, or until then as much as is asked for. */
function spanOf({ intent, time, state }: Card): string {
  if (intent.do !== "passTime") return "";
  const seconds = (time && state !== "asking" && time.after.now - time.before.now) || intent.seconds;
  return intent.cause ? t(`Clock.cause.${intent.cause}`, { span: exactSpan(seconds) }) : exactSpan(seconds);
}

export function headingOf(card: Card, viewer: Viewer): Heading {
  const { intent, clock } = card;
  const { by, at, isTitled } = viewer.shown;
  const [actor, names] = [by ? viewer.name(by) : "", namesOf(at, viewer)];
  const who = actor && names ? t("Card.byAt", { by: actor, at: names }) : actor || names;
  const emblem = isTitled && EMBLEMS[intent.do];
  return {
    img: emblem ? systemPath(`icons/${emblem}.svg`) : viewer.portrait(by ?? at[0]),
    title: isTitled ? titleOf(intent, viewer) : t("Card.untitled"),
    subtitle: [who, isTitled && spanOf(card), clock ? t("Card.round", { round: clock.round }) : ""]
      .filter(Boolean)
      .join(" · "),
  };
}
