import type { Card } from "../../foundry/cards/card.ts";
import { t } from "../../foundry/core/i18n.ts";
import type { Intent } from "../../rules/model/intent.ts";
import { isolate } from "../../text/isolate.ts";
import type { Heading } from "../contexts/card.ts";
import type { Viewer } from "./viewer.ts";

function titleOf(intent: Intent, viewer: Viewer): string {
  switch (intent.do) {
    case "attack":
      return viewer.item(intent.weapon);
    case "maneuver":
      return t(`Maneuver.${intent.maneuver}`);
    case "beginSpell":
    case "potion":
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

export function headingOf({ intent, clock }: Card, viewer: Viewer): Heading {
  const by = "by" in intent ? intent.by : undefined;
  const targets = "targets" in intent && intent.do !== "beginSpell" && intent.do !== "turnUndead" ? intent.targets : [];
  const group = intent.do === "morale" ? intent.who : targets;
  const aimedAt =
    "target" in intent && intent.target && intent.target !== by
      ? [intent.target]
      : group.filter((id) => viewer.sees(id));
  const names = aimedAt.map((id) => isolate(viewer.name(id))).join(", ");
  // A hidden cleric's turn can still end something that the players see.
  const actor = by && (viewer.sees(by) || names) ? viewer.name(by) : "";
  const who = actor && names ? t("Card.byAt", { by: actor, at: names }) : actor || names;
  return {
    img: viewer.portrait(by ?? aimedAt[0]),
    title: titleOf(intent, viewer),
    subtitle: [who, clock ? t("Card.round", { round: clock.round }) : ""].filter(Boolean).join(" · "),
  };
}
