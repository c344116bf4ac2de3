import type { Id } from "../../engine/values.ts";
import { conditionsOf } from "../data/conditions.ts";
import { engagingOf } from "../world/creatures.ts";
import { type Participant, participantsOn } from "../world/participants.ts";

export function isBound({ actor }: Participant): boolean {
  return conditionsOf(actor).some(({ other }) => other);
}

export function idsOn(
  scene: Scene.Implementation | null | undefined,
  matters: (participant: Participant) => boolean,
): Id[] {
  return participantsOn(scene)
    .filter(matters)
    .map(({ id }) => id);
}

export function isEngager(participant: Participant): boolean {
  return engagingOf(participant).length > 0;
}
