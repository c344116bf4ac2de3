import type { Names } from "../cards/card.ts";
import { actingParticipant, findParticipant } from "../world/participants.ts";

/** A character outlives its token, so whatever named the token is pointed at the character as it stands now. */
export function followingActors<Data>(data: Data, cast: Names["cast"]): Data {
  let text = JSON.stringify(data);
  for (const [id, { actor: uuid = "" }] of Object.entries(cast)) {
    const actor = findParticipant(id) ? null : findParticipant(uuid)?.actor;
    if (actor) text = text.replaceAll(JSON.stringify(id), JSON.stringify(actingParticipant(actor).id));
  }
  return JSON.parse(text) as Data;
}
