import { withIds } from "../../engine/references.ts";
import type { Id } from "../../engine/values.ts";
import type { Names } from "../../referee/card.ts";
import { actingParticipant, findParticipant } from "../world/participants.ts";

/** A character outlives its token, so whatever named the token is pointed at the character as it stands now. */
export function followingActors<Data>(data: Data, cast: Names["cast"]): Data {
  const moved = new Map<Id, Id>();
  for (const [id, { actor: uuid = "" }] of Object.entries(cast)) {
    const actor = findParticipant(id) ? null : findParticipant(uuid)?.actor;
    if (actor) moved.set(id, actingParticipant(actor).id);
  }
  return withIds(data, moved);
}
