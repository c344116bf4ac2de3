/** The whole world, as an intent that passes time finds it. */
import type { Block } from "../engine/block.ts";
import type { Id } from "../engine/values.ts";
import { RULEBOOK } from "../rules/game/rulebook.ts";
import type { Expedition } from "../rules/model/expedition.ts";
import { namedBy } from "../rules/model/intent.ts";
import { passesTime } from "../rules/time/passes-time.ts";
import { isOnTheClock } from "../rules/time/riders.ts";
import type { Card, Names } from "./card.ts";
import type { Desk } from "./desk.ts";
import type { Host, View } from "./host.ts";
import type { OpenCard } from "./open-card.ts";
import { almanacIn, leadOf } from "./time-record.ts";

/** One creature for each sheet. Those that the intent reads come first, so that it is they who stand for theirs. */
export function onTheClock(host: Host, first: readonly Id[] = []): Id[] {
  const { company, others } = host.timeBound();
  const hasAClock = (id: Id): boolean => {
    const creature = host.creature(id);
    return creature !== null && isOnTheClock(RULEBOOK, creature);
  };
  const bearers = new Map<string | null, Id>();
  for (const id of [...first, ...company, ...others.filter(hasAClock)])
    if (!bearers.has(host.bodyOf(id))) bearers.set(host.bodyOf(id), id);
  bearers.delete(null);
  return [...bearers.values()];
}

/** Time passes in rooms that the party has never seen, so players are told only of their own and of those in a fight. */
function outOfSight(host: Host, { cast, items }: Names, named: readonly Id[]): Names {
  const fighting = host.combatIds().flatMap((id) => {
    const combat = host.combat(id);
    return combat?.started ? combat.tracker.order : [];
  });
  const entries = Object.entries(cast).map(([id, identity]) =>
    identity.open || fighting.includes(id) || named.includes(id)
      ? ([id, identity] as const)
      : ([id, { ...identity, hidden: true }] as const),
  );
  return { cast: Object.fromEntries(entries), items };
}

/** Its members and their packs, by the creatures that stand for their sheets here. */
function asRead(host: Host, expedition: Expedition, read: readonly Id[]): Expedition {
  const bearers = new Map(read.map((id) => [host.bodyOf(id), id]));
  const bearerOf = (id: Id): Id => bearers.get(host.bodyOf(id)) ?? id;
  const rations = expedition.rations.map((ration) => ({ ...ration, on: bearerOf(ration.on) }));
  return { ...expedition, members: expedition.members.map(bearerOf), rations };
}

export function timeSurroundings({ host, expedition, card: { intent } }: OpenCard, actionId: string): View {
  const named = namedBy(intent);
  const everyone = onTheClock(host, named);
  const creatures = everyone.flatMap((id) => host.creature(id) ?? []);
  // A hold or an engagement would end if the other party to it were not found.
  const tied = creatures.flatMap(({ conditions, engaging }) => [
    ...conditions.flatMap(({ other }) => other ?? []),
    ...engaging,
  ]);
  const view = host.look([...everyone, ...tied], actionId, null);
  const keeping = {
    almanac: almanacIn(host),
    who: creatures.flatMap(({ id, profile }) => (profile.isParty ? [] : id)),
    bodyOf: (id: Id) => host.bodyOf(id) ?? id,
    expedition: expedition && asRead(host, expedition, everyone),
  };
  return { situation: { ...view.situation, keeping }, namesIn: (data) => outOfSight(host, view.namesIn(data), named) };
}

function stopsTheClock({ state, intent }: Card): boolean {
  return state === "asking" && passesTime(intent);
}

/** The earliest card whose question has stopped the clock. */
export function clockStoppedBy(desk: Desk): string | undefined {
  return desk.inHand().find(({ card }) => stopsTheClock(card))?.id;
}

/** No time overtakes a question, and none follows a move of the world's clock that has been taken back. */
export function timeBlock({ desk, host, id, card: { intent } }: OpenCard): Block | null {
  if (!passesTime(intent)) return null;
  if ((clockStoppedBy(desk) ?? id) !== id) return { reason: "clockWaits", on: "", final: true };
  const isTakenBack = intent.do === "passTime" && intent.cause === "clock" && leadOf(host) < intent.seconds;
  return isTakenBack ? { reason: "clockHeld", on: "", final: true } : null;
}
