import type { Action } from "../../engine/action.ts";
import { begin, has, shed } from "../../engine/conditions.ts";
import type { Id } from "../../engine/values.ts";
import { scaleOf } from "../mechanics/ability-scores.ts";
import { grantsOf } from "../mechanics/grants.ts";
import { rollCheck } from "../mechanics/roll-check.ts";
import type { Creature, MutableCreature } from "../model/creature.ts";
import type { Rules } from "../model/declared.ts";
import type { Result } from "../model/events.ts";
import type { IntentOf } from "../model/intent.ts";
import { FEARLESS, mayBreak, type Band, bandsOf, isSteadfast } from "./morale-due.ts";

/** A score this low never holds. */
const TIMID = 2;

const TWO_D6 = [6, 6];

export function isInFlight(creature: Creature): boolean {
  return has(creature, "fled") && !has(creature, "dead");
}

/** The highest throw on which it stays. */
function nerveOf(creature: Creature): number {
  const score = creature.profile.morale ?? FEARLESS;
  return score <= TIMID ? TIMID - 1 : score + (grantsOf(creature).morale ?? 0);
}

/** One roll for the band: each creature whose score it exceeds flees, or surrenders if the GM prefers. */
function checkBand(action: Action, band: Band<MutableCreature>): void {
  const leader = band[0];
  let weakest = Infinity;
  for (const member of band) weakest = Math.min(weakest, nerveOf(member));
  const { total } = rollCheck(action, leader, "morale", { dice: TWO_D6, atMost: weakest });
  const who: Id[] = [];
  for (const member of band) {
    if (total > nerveOf(member)) {
      begin(action, member, "fled");
      who.push(member.id);
    } else if (action.clock?.combatants.includes(member.id)) member.moraleHeld++;
  }
  if (who.length) action.tell({ type: "offered", on: leader.id, gmOnly: true, intent: { do: "surrender", who } });
}

function isBand<Member>(group: Member[]): group is Band<Member> {
  return group.length > 0;
}

export function morale(action: Action, { who, byKind }: IntentOf<"morale">): Result {
  const mortal = action.creatures(who).filter((member) => mayBreak(action, member));
  const first = mortal[0] ?? action.refuse({ reason: "nothingToDo", on: who[0] ?? "" });
  const group = mortal.filter((member) => action.overridden || !isSteadfast(member));
  if (!isBand(group)) action.forbid({ reason: "steadfast", on: first.id });
  else for (const band of byKind ? bandsOf(group) : [group]) checkBand(action, band);
  return "done";
}

export function surrender(action: Action, { who }: IntentOf<"surrender">): Result {
  for (const member of action.creatures(who).filter((creature) => !has(creature, "dead"))) {
    shed(member, "fled");
    begin(action, member, "surrendered");
  }
  return "done";
}

/** The highest total of 2d6 + CHA for each reaction. */
export const REACTIONS = [
  ["hostile", 2],
  ["unfriendly", 5],
  ["uncertain", 8],
  ["indifferent", 11],
  ["friendly", Infinity],
] as const;

export function reactionAt(total: number): (typeof REACTIONS)[number][0] {
  return REACTIONS.find(([, most]) => total <= most)?.[0] ?? "friendly";
}

/** The classic scale's ±2 and ±3 each count for one less. */
export function reactionModifier(rules: Rules, cha: number): number {
  return scaleOf(rules) === "classic" && Math.abs(cha) > 1 ? cha - Math.sign(cha) : cha;
}

export function reaction(action: Action, { by }: IntentOf<"reaction">): Result {
  const speaker = action.creature(by);
  const bonus = reactionModifier(action.rules, speaker.profile.cha);
  const { total } = rollCheck(action, speaker, "reaction", { dice: TWO_D6, bonus });
  action.tell({ type: reactionAt(total), on: by });
  return "done";
}
