import { knowledgeOf } from "../../referee/knowledge.ts";
import { type Fallen, type Fate, rollFrom } from "../../referee/roll-of-the-fallen.ts";
import { NEWCOMER } from "../../referee/shown.ts";
import { endIn, tallyOf } from "../../referee/story.ts";
import { conditionsOf } from "../data/conditions.ts";
import { isCharacter, sheetOf } from "../data/sheets.ts";
import { epitaphOf, storedRoll, storyOf } from "../data/story.ts";
import { isClass } from "./classes.ts";
import { findParticipant, tokenless } from "./participants.ts";
import { membersOf } from "./party.ts";
import { identityOf } from "./secrets.ts";

export function fateOf(actor: Actor.Implementation | undefined): Fate {
  if (!actor) return "gone";
  const death = isCharacter(actor) && conditionsOf(actor).find(({ name }) => name === "dead");
  const sheet = death && sheetOf(actor);
  if (!death || !sheet || sheet.type !== "character") return "living";
  const story = storyOf(actor);
  const { name, img } = knowledgeOf(NEWCOMER, identityOf(tokenless(actor)));
  return {
    id: actor.uuid,
    death: death.id,
    name,
    img,
    calling: actor.items.find(isClass)?.name ?? sheet.system.class,
    level: Math.max(0, sheet.system.level),
    tally: tallyOf(story),
    end: endIn(story, death.id),
    epitaph: epitaphOf(actor),
  };
}

/** Read from the dead themselves while they are there, so that it is true with no GM to store it. */
export function rollOf(party: Actor.Implementation): Fallen[] {
  const members = membersOf(party).map(({ uuid }) => uuid);
  return rollFrom(storedRoll(party), members, (id) => fateOf(findParticipant(id)?.actor));
}
