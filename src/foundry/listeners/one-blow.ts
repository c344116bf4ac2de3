import type { Id, Moment } from "../../engine/values.ts";
import type { Card } from "../../referee/card.ts";
import { RULEBOOK } from "../../rules/game/rulebook.ts";

/** Tells when a typed attack and a typed damage roll are one blow, from what their creature has lately done. */

/** One of a creature's actions, and how many milliseconds ago it was raised. */
export interface RecentAction {
  readonly card: Card;
  readonly age: number;
}

/** How long a blow may take to type where there are no rounds to tell by. */
const LATELY_MS = 5 * 60 * 1000;

/** Those that stand, of this round, and since the last action of another harmful kind. The oldest comes first. */
function current(recent: readonly RecentAction[], now: Moment | null): Card[] {
  const cards = recent
    .filter(({ card: { madeAt: clock }, age }) => {
      if (clock === undefined) return age < LATELY_MS;
      return clock?.combat === now?.combat && clock?.round === now?.round && (age < LATELY_MS || Boolean(now?.round));
    })
    .map(({ card }) => card)
    .filter(({ state }) => state !== "undone" && state !== "cancelled" && state !== "lapsed");
  return cards.slice(cards.findLastIndex(({ intent }) => RULEBOOK.intentRules[intent.do].hasOwnDamage) + 1);
}

/**
 * Whether damage typed now is that of an attack on one of these targets. A miss counts too, since a macro throws both
 * rolls whatever the first one was. A hit with a weapon that has no dice does not.
 */
export function followsAttack(recent: readonly RecentAction[], now: Moment | null, targets: readonly Id[]): boolean {
  const attack = current(recent, now).findLast(
    ({ intent }) => intent.do === "attack" && targets.includes(intent.target ?? ""),
  );
  return attack !== undefined && (attack.result !== "hit" || attack.events.some(({ type }) => type === "damageRolled"));
}

/** Whether the creature has dealt this target typed damage with no attack, so that an attack typed now may be its own. */
export function followsDamage(recent: readonly RecentAction[], now: Moment | null, target: Id): boolean {
  const blows = current(recent, now).filter(({ intent, state }) =>
    intent.do === "damage"
      ? state !== "blocked" && intent.weapon !== null && intent.targets.includes(target)
      : intent.do === "attack" && intent.target === target,
  );
  return blows.length > 0 && blows.every(({ intent }) => intent.do === "damage");
}
