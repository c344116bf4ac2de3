import type { World } from "../../referee/host.ts";
import { namesIn } from "../cards/names.ts";
import { creatureOfParticipant } from "../world/creatures.ts";
import { combatantOf, combatAround, findParticipant } from "../world/participants.ts";
import { readSnapshot } from "../world/snapshot.ts";

/** As much of the referee's world as any client needs to judge its own user's rights. */
export const SIGHT: Pick<World, "look" | "creature" | "bodyOf"> = {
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
};
