import { participantsIn } from "../world/participants.ts";
import { readSnapshot, type WorldSnapshot } from "../world/snapshot.ts";
import type { OpenCard } from "./open-card.ts";
import type { Id } from "../../engine/values.ts";
import type { Creature } from "../../rules/model/creature.ts";
import { namedBy } from "../../rules/model/intent.ts";

function withoutRoundClocks(creature: Creature): Creature {
  const conditions = creature.conditions.filter(({ name, lapses }) => !lapses && name !== "mortalWound");
  return { ...creature, conditions };
}

/** A round ends once for each actor, however many tokens it has, and not for those who are in another combat. */
function forRoundsEnd(snapshot: WorldSnapshot, members: readonly Id[]): WorldSnapshot {
  const { participants, situation } = snapshot;
  const elsewhere = game.combats.contents.filter(({ started }) => started).flatMap(participantsIn);
  const bearers = new Map<Actor.Implementation, Id>();
  for (const { actor, id } of [
    ...members.flatMap((id) => participants.get(id) ?? []),
    ...elsewhere,
    ...participants.values(),
  ])
    if (!bearers.has(actor)) bearers.set(actor, id);
  const isDue = (id: Id): boolean => {
    const actor = participants.get(id)?.actor;
    return (
      !!actor &&
      bearers.get(actor) === id &&
      (members.includes(id) || !elsewhere.some((participant) => participant.id === id))
    );
  };
  const creatures = new Map(
    [...situation.creatures].map(([id, creature]) => [id, isDue(id) ? creature : withoutRoundClocks(creature)]),
  );
  return { ...snapshot, situation: { ...situation, creatures } };
}

/** The world as a card's action finds it now. */
export function snapshotFor({ id, card: { intent, revision, clock } }: OpenCard): WorldSnapshot {
  const actionId = `${id}.${revision}`;
  if (intent.do === "endCombat") return readSnapshot(intent.who, actionId, null);
  // A further round is for those whose combat is over.
  if (intent.do === "round") return forRoundsEnd(readSnapshot(intent.who, actionId, null), intent.who);
  if (!clock) return readSnapshot(namedBy(intent), actionId);
  const now = readSnapshot([...namedBy(intent), ...clock.combatants], actionId, game.combats.get(clock.combat) ?? null);
  const snapshot = { ...now, situation: { ...now.situation, clock } };
  return intent.do === "endRound" ? forRoundsEnd(snapshot, clock.combatants) : snapshot;
}
