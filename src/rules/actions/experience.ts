import type { Action, ConditionRules } from "../../engine/action.ts";
import { has } from "../../engine/conditions.ts";
import type { Situation } from "../../engine/situation.ts";
import type { Creature } from "../model/creature.ts";
import type { Result } from "../model/events.ts";
import type { Fallen, IntentOf } from "../model/intent.ts";
import { fallenOf } from "./fallen.ts";

type Award = IntentOf<"award">;

const PLAYERS_SIDE = "friendly";

/** A character on another side is a rival. Where sides have other names, it is one who stands among monsters. */
function partyAmong(creatures: readonly Creature[]): Creature[] {
  const characters = creatures.filter(({ profile }) => profile.rank === "pc");
  const friends = characters.filter(({ profile }) => profile.side === PLAYERS_SIDE);
  if (friends.length) return friends;
  const monsters = new Set(creatures.flatMap(({ profile }) => (profile.rank === "pc" ? [] : profile.side)));
  const apart = characters.filter(({ profile }) => !monsters.has(profile.side));
  return apart.length ? apart : characters;
}

/** A foe that is back in the fight gives no experience. One that has been deleted still does. */
export function stillBeaten(book: ConditionRules, creatures: Situation["creatures"], { beaten = [] }: Award): Fallen[] {
  return beaten.filter(({ id }) => {
    const foe = creatures.get(id);
    return !foe || fallenOf(book, foe);
  });
}

/** Before it is shared. */
export function worthOfAward(book: ConditionRules, creatures: Situation["creatures"], award: Award): number {
  return award.beaten
    ? stillBeaten(book, creatures, award).reduce((sum, { xpValue }) => sum + xpValue, 0)
    : award.xp * award.who.length;
}

/** The dead get no share. */
export function standingAward(book: ConditionRules, creatures: Situation["creatures"], award: Award): Award | null {
  const who = (award.party ?? award.who).filter((id) => {
    const earner = creatures.get(id);
    return earner !== undefined && !has(earner, "dead");
  });
  const xp = who.length && Math.floor(worthOfAward(book, creatures, award) / who.length);
  return xp ? { ...award, who, xp } : null;
}

/** Foes killed, routed or captured are worth their XP, shared evenly among the characters who live. */
export function tellSpoils(action: Action, creatures: readonly Creature[], removed: readonly Fallen[]): void {
  const party = partyAmong(creatures);
  const sides = new Set(party.map(({ profile }) => profile.side));
  const beaten = [
    ...removed.filter(({ id }) => !creatures.some((creature) => creature.id === id)),
    ...creatures.flatMap((creature) => (party.includes(creature) ? [] : (fallenOf(action, creature) ?? []))),
  ].filter(({ side }) => !sides.has(side));
  for (const { id, xpValue } of beaten) action.tell({ type: "defeated", on: id, amount: xpValue });
  const spoils: Award = { do: "award", who: [], xp: 0, party: party.map(({ id }) => id), beaten };
  const intent = standingAward(action, new Map(creatures.map((creature) => [creature.id, creature])), spoils);
  if (intent?.who[0]) action.tell({ type: "offered", on: intent.who[0], gmOnly: true, intent });
}

export function award(action: Action, asked: Award): Result {
  const { who, xp } = asked.beaten
    ? (standingAward(action, action.situation.creatures, asked) ??
      action.refuse({ reason: "nothingToDo", on: asked.who[0] ?? "" }))
    : asked;
  for (const earner of action.creatures(who)) {
    earner.xp += xp;
    action.tell({ type: "gainedXp", on: earner.id, amount: xp });
  }
  return "done";
}
