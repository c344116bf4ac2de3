import type { Need } from "../../engine/dice.ts";
import { t } from "../../foundry/core/i18n.ts";
import { findParticipant } from "../../foundry/world/participants.ts";
import { partyWith } from "../../foundry/world/party.ts";
import { readerOf } from "../../foundry/world/secrets.ts";
import { dealsAmount } from "../../referee/amendments.ts";
import { type Card, isSkipped, type Offer } from "../../referee/card.ts";
import { isUnrevealed } from "../../referee/hoards.ts";
import { meetingSteps } from "../../referee/meetings.ts";
import { mayMeet, mayTake } from "../../referee/rights.ts";
import { isAdjustable, RULEBOOK } from "../../rules/game/rulebook.ts";
import { abilityAsked, coversAnArea } from "../commands/usables.ts";
import type { Button, CardButton } from "../contexts/card.ts";
import { creatureName } from "../format/block.ts";
import { exactSpan } from "../format/span.ts";

function button(press: CardButton, more: Partial<Button> = {}): Button {
  return { press, label: t(`Press.${press}`), ...more };
}

function needButtons(need: Need): Button[] {
  if (!mayMeet(readerOf(game.user), need)) return [];
  if ("throw" in need) return [button("throw", { primary: true })];
  const { ask } = need.question;
  const ability = ask === "targets" && abilityAsked(need.question);
  if (ability && coversAnArea(ability)) return [button("choose", { label: t("Aim.title"), primary: true })];
  if (ask === "targets") return [button("myTargets", { primary: true }), button("choose")];
  if (ask === "undead") return [button("choose", { primary: true })];
  return [
    button("yes", { label: t(`Question.${ask}.yes`), primary: true }),
    button("no", { label: t(`Question.${ask}.no`) }),
  ];
}

/** Where several kinds of creature are each to check morale, the button says whose it is. */
export function offerLabel({ on, intent }: Offer, card: Card): string {
  const alike = card.events.filter((event) => event.type === "offered" && event.intent.do === intent.do);
  if (intent.do === "levelUp" || (alike.length > 1 && intent.do !== "fumble"))
    return t("Offer.whose", { offer: t(`Offer.${intent.do}`), on: creatureName(card, on) });
  if (intent.do === "passTime") return t("Offer.passTime", { span: exactSpan(intent.seconds) });
  if (intent.do === "fumble") return t(`Mishap.${intent.mishap}`);
  return t(`Offer.${intent.do}`, intent.do === "award" ? { xp: intent.xp, count: intent.who.length } : {});
}

function treasureButtons(card: Card): Button[] {
  if (!game.user.isGM) return [];
  if (isUnrevealed(card)) return [button("reveal")];
  return card.events.some(({ type, on }) => type === "defeated" && card.cast[on]?.treasure) ? [button("treasure")] : [];
}

/** The party of those whom an award is for, if they are in one. */
export function partyEarning({ intent }: Offer): Actor.Implementation | null {
  return intent.do === "award" ? partyWith(intent.who.flatMap((id) => findParticipant(id)?.actor ?? [])) : null;
}

/** What the card asks of this user, or offers them. */
export function choicesOf(card: Card): Button[] {
  const { state, need, block, events, declined } = card;
  if (state === "asking" && need) return needButtons(need);
  const override = game.user.isGM && declined && !declined.block.final ? [button("override")] : [];
  if (state === "applied") {
    const offers = events.flatMap((event, offer) =>
      event.type === "offered" && mayTake(readerOf(game.user), card, offer)
        ? [
            button("take", {
              label: offerLabel(event, card),
              offer,
              primary:
                !["fumble", "surrender"].includes(event.intent.do) &&
                !(
                  event.intent.do === "passTime" && events.some((other) => other.type === "offered" && other !== event)
                ),
            }),
            ...(partyEarning(event) ? [button("keep", { offer })] : []),
          ]
        : [],
    );
    const steps = game.user.isGM ? meetingSteps(card).map((step, place) => button(step, { primary: !place })) : [];
    return [...override, ...steps, ...treasureButtons(card), ...offers];
  }
  if (!game.user.isGM) return [];
  if (state === "proposed") return [button("apply", { primary: true }), ...override, button("cancel")];
  if (state === "queued" || state === "applying") return [button("run", { primary: true })];
  return state === "blocked" && !block?.final ? [button("override")] : override;
}

/** The GM's tools, along the foot of the card. */
export function toolsOf(card: Card): Button[] {
  const { state, intent, events, answers, reading, recording } = card;
  const copy = (reading ?? recording) ? [button("copy", { icon: "fa-bug" })] : [];
  if (!game.user.isGM) return [];
  if (state === "asking") return [button("cancel", isSkipped(card) ? { label: t("Press.skip") } : {})];
  if (state === "queued" && card.revision && intent.do !== "endCombat") return [button("cancel")];
  if (state === "cancelled" || state === "lapsed") return [button("apply", { label: t("Press.resume") })];
  if (state === "undone") return [button("apply", { label: t("Press.redo") }), ...copy];
  if (state !== "applied" && state !== "proposed" && state !== "blocked") return [];
  // Once a hoard is taken, it is the taking that can be undone.
  if (intent.do === "hoard" && card.taken.length) return [];
  const hasGoneOff =
    (intent.do === "beginSpell" || intent.do === "use") &&
    events.some(({ type }) => type === "spellResolved" || type === "abilityUsed");
  const wasAsked = answers.some(({ question: { ask } }) => !["engage", "caught", "passTime"].includes(ask));
  const mayAim = hasGoneOff || RULEBOOK.intentRules[intent.do].retargets;
  const hasAmount = isAdjustable(intent) && dealsAmount(intent, events);
  return [
    ...(state === "applied" ? [button("undo")] : []),
    ...(hasAmount
      ? [button("half", { glyph: "½" }), button("double", { glyph: "×2" }), button("retype", { icon: "fa-pen" })]
      : []),
    ...(mayAim ? [button("retarget", { icon: "fa-crosshairs" })] : []),
    ...(wasAsked ? [button("reask", { icon: "fa-rotate-left" })] : []),
    ...copy,
  ];
}
