/** What is left of something that a card offered. */
import type { Clock } from "../../engine/clock.ts";
import type { Situation } from "../../engine/situation.ts";
import { type Id, samePlace } from "../../engine/values.ts";
import { standingAward } from "../actions/experience.ts";
import { owesMoraleCheck } from "../actions/morale-due.ts";
import { isInFlight } from "../actions/morale.ts";
import { baseOf } from "../base/games.ts";
import { can } from "../mechanics/condition-effects.ts";
import { isWeapon } from "../mechanics/hands.ts";
import type { Creature } from "../model/creature.ts";
import type { Rules } from "../model/declared.ts";
import { type Intent, type IntentOf, namedBy } from "../model/intent.ts";
import { standingConOffer } from "../packets/dying/dying.ts";
import { clocksOf } from "../time/aftermath.ts";
import { MOST_SECONDS } from "../time/declarations.ts";
import { RULEBOOK } from "./rulebook.ts";

/** Until a combat begins there are no turns to pass. */
function isSameTurn(then: Clock | null, now: Clock | null): boolean {
  if (!then?.round || !now?.round) return !then?.round && !now?.round;
  if (then.combat !== now.combat || then.round !== now.round) return false;
  const begun = new Set(then.begun);
  return now.begun.every((id) => begun.has(id));
}

function isInTime(offered: Intent, madeAt: Clock | null, now: Clock | null): boolean {
  const { offerLasts = "turn" } = RULEBOOK.intentRules[offered.do];
  if (offerLasts === "turn") return isSameTurn(madeAt, now);
  return offerLasts === "whileItApplies" || madeAt?.combat === now?.combat;
}

/** What the GM agreed to was the danger of that moment. */
function timeLeftOf(offered: IntentOf<"passTime">, time: number | undefined): Intent | null {
  const { until, seconds } = offered;
  if (until === undefined || time === undefined || until - time === seconds) return offered;
  return until > time ? { do: "passTime", seconds: Math.min(until - time, MOST_SECONDS), until } : null;
}

/** The creatures that the situation must hold, if they still exist, for an offer to be judged or taken. */
export function concernedBy(offered: Intent): Id[] {
  if (offered.do !== "award") return namedBy(offered);
  return [...(offered.party ?? offered.who), ...(offered.beaten ?? []).map(({ id }) => id)];
}

/** The offer as it stands now, or null once its moment has passed. `madeAt` is the clock when its card was played. */
export function standingOffer(
  rules: Rules,
  { creatures, clock, time }: Situation,
  offered: Intent,
  madeAt: Clock | null,
): Intent | null {
  if (!isInTime(offered, madeAt, clock)) return null;
  const is = (id: Id, test: (creature: Creature) => boolean): boolean => {
    const creature = creatures.get(id);
    return creature !== undefined && test(creature);
  };
  const whileTrue = (id: Id, test: (creature: Creature) => boolean): Intent | null => (is(id, test) ? offered : null);
  const forThose = (group: Extract<Intent, { who: unknown }>, test: (creature: Creature) => boolean): Intent | null => {
    const who = group.who.filter((id) => is(id, test));
    return who.length ? { ...group, who } : null;
  };
  switch (offered.do) {
    case "follow":
      return whileTrue(
        offered.by,
        (by) => rules.maneuvers && samePlace(by.at, offered.from) && can(RULEBOOK, by, "move"),
      );
    case "fumble":
      return whileTrue(
        offered.by,
        ({ items }) =>
          (rules.fumbles || rules.rollToHit) &&
          items.some((item) => item.id === offered.item && isWeapon(item) && item.state === "held"),
      );
    case "spendCon":
      return whileTrue(offered.by, (by) => rules.dying && by.con > 1 && standingConOffer(by, offered.save) !== null);
    case "morale":
      return forThose(offered, (member) => baseOf(rules).checksMorale && owesMoraleCheck(RULEBOOK, member));
    case "surrender":
      return forThose(offered, isInFlight);
    case "round": {
      const taken = new Set(clock?.combat === madeAt?.combat ? [] : clock?.combatants);
      return forThose(offered, (member) => clocksOf(member).length > 0 && !taken.has(member.id));
    }
    case "passTime":
      return timeLeftOf(offered, time);
    case "levelUp":
      return whileTrue(offered.by, ({ affairs }) => affairs?.level === offered.level - 1);
    case "award":
      return standingAward(RULEBOOK, creatures, offered);
    default:
      return offered;
  }
}
