import type { Action } from "../../engine/action.ts";
import { begin, has, isNewly, shed } from "../../engine/conditions.ts";
import { baseOf } from "../base/games.ts";
import { scaleOf } from "../mechanics/ability-scores.ts";
import { isDefeated, sideOf } from "../mechanics/condition-effects.ts";
import { rollCheck } from "../mechanics/roll-check.ts";
import type { Creature } from "../model/creature.ts";
import type { Rules } from "../model/declared.ts";
import type { Result } from "../model/events.ts";
import type { IntentOf } from "../model/intent.ts";

const FEARLESS = 12;
/** A score this low never holds. */
const TIMID = 2;
/** Having passed this many checks in one combat, a creature makes no more. */
const STEADFAST = 2;
const TWO_D6 = [6, 6];

function mayBreak(action: Action, creature: Creature): boolean {
  return (creature.profile.morale ?? FEARLESS) < FEARLESS && !isDefeated(action, creature);
}

function isSteadfast({ moraleHeld }: Creature): boolean {
  return moraleHeld >= STEADFAST;
}

/** The highest throw on which it stays. */
function nerveOf({ profile: { morale: score } }: Creature): number {
  return score !== null && score <= TIMID ? TIMID - 1 : (score ?? FEARLESS);
}

/** Reminds the GM at a side's first death, and when it falls to half strength. */
export function remindOfMorale(action: Action): void {
  if (!action.clock?.round || !baseOf(action.rules).checksMorale) return;
  const fallen: Creature[] = [];
  for (const creature of action.touched.values()) {
    if (creature.profile.morale !== null && isNewly(action, creature, "dead")) fallen.push(creature);
  }
  if (!fallen.length) return;
  for (const side of new Set(fallen.map(sideOf))) {
    const members: Creature[] = [];
    let [out, dead, justNow] = [0, 0, 0];
    for (const id of action.clock.combatants) {
      const member = action.peek(id);
      if (!member || sideOf(member) !== side) continue;
      members.push(member);
      if (isDefeated(action, member)) out++;
      if (has(member, "dead")) dead++;
      if (fallen.includes(member)) justNow++;
    }
    const halved = out * 2 >= members.length && (out - justNow) * 2 < members.length;
    if (!justNow || (dead !== justNow && !halved)) continue;
    const who = members.filter((member) => mayBreak(action, member) && !isSteadfast(member)).map(({ id }) => id);
    const [first] = who;
    if (!first) continue;
    action.tell({ type: "moraleDue", on: first, amount: out });
    action.tell({ type: "offered", on: first, gmOnly: true, intent: { do: "morale", who } });
  }
}

/** One roll for the group: each creature whose score it exceeds flees, or surrenders if the GM prefers. */
export function morale(action: Action, { who }: IntentOf<"morale">): Result {
  const mortal = action.creatures(who).filter((member) => mayBreak(action, member));
  const [first = action.refuse({ reason: "nothingToDo", on: who[0] ?? "" })] = mortal;
  const group = mortal.filter((member) => action.overridden || !isSteadfast(member));
  if (!group.length) action.forbid({ reason: "steadfast", on: first.id });
  const [leader = first] = group;
  const weakest = Math.min(...group.map(nerveOf));
  const { total } = rollCheck(action, leader, "morale", { dice: TWO_D6, atMost: weakest });
  const broken = group.filter((member) => total > nerveOf(member));
  for (const member of group) {
    if (broken.includes(member)) begin(action, member, "fled");
    else if (action.clock?.combatants.includes(member.id)) member.moraleHeld++;
  }
  if (broken.length) {
    action.tell({
      type: "offered",
      on: leader.id,
      gmOnly: true,
      intent: { do: "surrender", who: broken.map(({ id }) => id) },
    });
  }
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

/** The classic scale's ±2 and ±3 each count for one less. */
function reactionModifier(rules: Rules, cha: number): number {
  return scaleOf(rules) === "classic" && Math.abs(cha) > 1 ? cha - Math.sign(cha) : cha;
}

export function reaction(action: Action, { by }: IntentOf<"reaction">): Result {
  const speaker = action.creature(by);
  const bonus = reactionModifier(action.rules, speaker.profile.cha);
  const { total } = rollCheck(action, speaker, "reaction", { dice: TWO_D6, bonus });
  action.tell({ type: REACTIONS.find(([, most]) => total <= most)?.[0] ?? "friendly", on: by });
  return "done";
}
