import type { Id } from "../../engine/values.ts";
import type { World } from "../../referee/host.ts";
import { worldRules } from "../core/world-rules.ts";
import { conditionsOf } from "../data/conditions.ts";
import { booksFor } from "../world/books.ts";
import { engagingOf } from "../world/creatures.ts";
import { mayBeAlight } from "../world/lights.ts";
import {
  actingParticipant,
  combatAround,
  findParticipant,
  type Participant,
  participantsIn,
  participantsOn,
  tokenless,
} from "../world/participants.ts";
import { signed } from "./claim.ts";
import { SIGHT } from "./sight.ts";
import { writeStories } from "./stories.ts";
import { writeChanges } from "./write.ts";

/** Of an actor's tokens, the one that its conditions concern: in a combat, or beside whoever it is bound to. */
export function whereAfflicted(actor: Actor.Implementation): Participant {
  const scenes = conditionsOf(actor).map(({ other }) => findParticipant(other ?? "")?.token?.parent);
  const near = [...game.combats.contents.flatMap(participantsIn), ...scenes.flatMap(participantsOn)];
  return near.find((participant) => participant.actor === actor) ?? actingParticipant(actor);
}

function afflicted(): Id[][] {
  const mayNeedSettling = (actor: Actor.Implementation): boolean =>
    conditionsOf(actor).length > 0 || mayBeAlight(actor);
  const onScenes = game.scenes.contents
    .flatMap(participantsOn)
    .filter((each) => engagingOf(each).length || (each.actor.isToken && mayNeedSettling(each.actor)));
  const ownActors = game.actors.contents
    .filter((actor) => mayNeedSettling(actor) || engagingOf(tokenless(actor)).length)
    .map(whereAfflicted);
  const groups = new Map<unknown, Set<Id>>();
  for (const participant of [...onScenes, ...ownActors]) {
    const place = combatAround([participant]) ?? participant.token?.parent;
    groups.set(place, (groups.get(place) ?? new Set<Id>()).add(participant.id));
  }
  return [...groups.values()].map((ids) => [...ids]);
}

/** Foundry's actors and tokens, as the referee knows them. A body is an actor. */
export const WORLD: World = {
  ...SIGHT,
  rules: worldRules,

  bearerOf(body) {
    const actor = findParticipant(body)?.actor;
    return actor ? actingParticipant(actor).id : null;
  },

  afflicted,
  books: booksFor,
  chronicle: writeStories,
  write: (changes, walk) => writeChanges(changes, signed, walk),
};
