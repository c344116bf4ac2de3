import type { Names } from "../requests/card.ts";
import { actingBody, findBody } from "../world/bodies.ts";

/** A character outlives its token, so whatever named the token is pointed at the character as it stands now. */
export function followingActors<Story>(story: Story, cast: Names["cast"]): Story {
  let text = JSON.stringify(story);
  for (const [id, { actor: uuid = "" }] of Object.entries(cast)) {
    const actor = findBody(id) ? null : findBody(uuid)?.actor;
    if (actor) text = text.replaceAll(JSON.stringify(id), JSON.stringify(actingBody(actor).id));
  }
  return JSON.parse(text) as Story;
}
