/** The world's parties, and who is in them. */
import type { Id } from "../../engine/values.ts";
import { rosterOf } from "../../rules/sheets/party.ts";
import { isParty, partyDataOf } from "../data/sheets.ts";
import { findParticipant, type Participant } from "./participants.ts";

type AnyActor = Actor.Implementation;

function employerIdOf(actor: AnyActor): unknown {
  return foundry.utils.getProperty(actor.system, "service.employer");
}

/** Only one in the sidebar: a token's own copy of a monster goes with its scene. */
function worldActor(id: unknown): AnyActor | null {
  const actor = typeof id === "string" && id.startsWith("Actor.") ? findParticipant(id)?.actor : null;
  return actor && !isParty(actor) ? actor : null;
}

export function employerOf(actor: AnyActor): AnyActor | null {
  return worldActor(employerIdOf(actor));
}

export function retainersOf(employer: Id): AnyActor[] {
  return game.actors.filter((actor) => employerIdOf(actor) === employer);
}

/** In marching order. Any other actor has none. */
export function membersOf(party: AnyActor): AnyActor[] {
  const data = partyDataOf(party);
  if (!data) return [];
  const roster = rosterOf(data, {
    mayJoin: (id) => worldActor(id) !== null,
    retainers: (id) => retainersOf(id).map(({ uuid }) => uuid),
  });
  return roster.flatMap((id) => worldActor(id) ?? []);
}

/** Whom a deal with a party concerns, though it does not name them: its members, and whoever pays them. */
export function companyOf({ actor }: Participant): Participant[] {
  return membersOf(actor)
    .flatMap((member) => [member, employerOf(member) ?? member])
    .flatMap(({ uuid }) => findParticipant(uuid) ?? []);
}

/** Of several, the one with most of the players' characters. */
export function mainParty(): AnyActor | null {
  const players = (party: AnyActor): number => membersOf(party).filter((each) => each.hasPlayerOwner).length;
  const parties = game.actors.filter(isParty);
  return parties.toSorted((a, b) => players(b) - players(a) || a.uuid.localeCompare(b.uuid))[0] ?? null;
}

/** The party that any of them is in, and the main one if it will do. */
export function partyWith(actors: readonly AnyActor[]): AnyActor | null {
  const holdsOne = (party: AnyActor | null): boolean => !!party && membersOf(party).some((one) => actors.includes(one));
  return [mainParty(), ...game.actors.filter(isParty)].find(holdsOne) ?? null;
}
