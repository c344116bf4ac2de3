import { isCharacter } from "../data/sheets.ts";
import { mainParty, membersOf } from "./party.ts";

/** The party's members, or with none, the players' characters. */
export function explorers(): Actor.Implementation[] {
  const party = mainParty();
  const members = party ? membersOf(party) : [];
  if (members.length) return members;
  return game.actors.filter((actor) => actor.hasPlayerOwner && isCharacter(actor));
}

export function livingExplorers(): Actor.Implementation[] {
  return explorers().filter(({ statuses }) => !statuses.has("dead"));
}
