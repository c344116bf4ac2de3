import { type Audience, EVERYONE, gmsOnly } from "../core/compat.ts";
import type { Card } from "../../referee/card.ts";
import { mayMeet } from "../cards/rights.ts";
import type { Need } from "../../engine/dice.ts";
import type { Id } from "../../engine/values.ts";

export function askedOf(need: Need): Id {
  return "throw" in need ? need.throw.by : need.question.by;
}

/** Morale is rolled in secret, and so is whatever concerns only creatures that the players cannot see. */
function isSecret({ intent, need, events, cast }: Card): boolean {
  const subjects = need ? [askedOf(need)] : events.map(({ on }) => on);
  return intent.do === "morale" || (subjects.length > 0 && subjects.every((id) => cast[id]?.hidden));
}

/** A roll to oneself that only a GM can carry on would wait for ever, so the GMs are let in. */
export function withSomeoneToAct(audience: Audience, need?: Need): Audience {
  const readers = audience.whisper.flatMap((id) => game.users.get(id) ?? []);
  if (!audience.whisper.length || readers.some((user) => user.isGM || (need && mayMeet(user, need)))) return audience;
  return { ...audience, whisper: [...audience.whisper, ...gmsOnly().whisper] };
}

/** A turn's card that began as a hidden creature's is everyone's once it concerns anyone else. */
export function audienceOfCard(card: Card, audience: Audience, isPosted: boolean): Audience {
  if (isSecret(card)) return isPosted ? audience : gmsOnly();
  return card.clock && (card.need ?? card.events.length) ? EVERYONE : audience;
}
