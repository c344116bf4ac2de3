import type { World } from "../../referee/host.ts";
import { namesIn } from "../cards/names.ts";
import { worldRules } from "../core/world-rules.ts";
import { conditionsOf } from "../data/conditions.ts";
import { creatureOfParticipant, engagingOf } from "../world/creatures.ts";
import {
  actingParticipant,
  combatantOf,
  combatAround,
  findParticipant,
  type Participant,
  participantsOn,
} from "../world/participants.ts";
import { readSnapshot } from "../world/snapshot.ts";
import { signed } from "./claim.ts";
import { writeChanges } from "./write.ts";

function afflictedAmong(participants: readonly Participant[]): string[] {
  return participants
    .filter((participant) => conditionsOf(participant.actor).length || engagingOf(participant).length)
    .map(({ id }) => id);
}

/** Foundry's actors and tokens, as the referee knows them. A body is an actor. */
export const WORLD: World = {
  rules: worldRules,

  look(named, actionId, combat) {
    const snapshot = readSnapshot(
      named,
      actionId,
      typeof combat === "string" ? (game.combats.get(combat) ?? null) : combat,
    );
    return { situation: snapshot.situation, namesIn: (data) => namesIn(data, snapshot) };
  },

  creature(id) {
    const participant = findParticipant(id);
    return participant && creatureOfParticipant(participant, combatantOf(participant, combatAround([participant])));
  },

  bodyOf: (id) => findParticipant(id)?.actor.uuid ?? null,

  bearerOf(body) {
    const actor = findParticipant(body)?.actor;
    return actor ? actingParticipant(actor).id : null;
  },

  afflicted() {
    const withoutTokens = game.actors.contents.flatMap(({ uuid }) => findParticipant(uuid) ?? []);
    return [...game.scenes.contents.map(participantsOn), withoutTokens].map(afflictedAmong).filter((ids) => ids.length);
  },

  write: (changes, walk) => writeChanges(changes, signed, walk),
};
