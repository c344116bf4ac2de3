/** The GM's changes to who is in a party. */
import { t } from "../core/i18n.ts";
import { isParty } from "../data/sheets.ts";
import { employerOf, membersOf } from "../world/party.ts";

type AnyActor = Actor.Implementation;

/** A retainer is marked, so that it leaves the party with its employer, or when it leaves their service. */
function recordsOf(members: readonly AnyActor[]): object[] {
  return members.map((member) => {
    const employer = employerOf(member);
    return { uuid: member.uuid, ...(employer && members.includes(employer) && { retainer: true }) };
  });
}

export async function storeRoster(party: AnyActor, members = membersOf(party)): Promise<void> {
  const update: object = { system: { members: recordsOf(members) } };
  await party.update(update);
}

/** Adds members, or moves those that it has, to stand from this place in the marching order. By default it is the rear. */
export function placeMembers(party: AnyActor, actors: readonly AnyActor[], place = Infinity): Promise<void> {
  const others = membersOf(party).filter((member) => !actors.includes(member));
  return storeRoster(party, others.toSpliced(Math.max(0, place), 0, ...actors));
}

/** Its retainers go with it. */
export function removeMember(party: AnyActor, actor: AnyActor): Promise<void> {
  return storeRoster(
    party,
    membersOf(party).filter((member) => member !== actor && employerOf(member) !== actor),
  );
}

/** Whoever plays the employer may then play the retainer. */
export async function lendTo(employer: AnyActor, retainer: AnyActor): Promise<void> {
  const players = game.users.filter((user) => !user.isGM && employer.testUserPermission(user, "OWNER"));
  const ownership = Object.fromEntries(players.map(({ id }) => [id, CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER]));
  if (players.length) await retainer.update({ ownership });
}

export function isPlayersCharacter(actor: AnyActor): boolean {
  const type: string = actor.type;
  return type === "character" && actor.hasPlayerOwner && !employerOf(actor) && !actor.statuses.has("dead");
}

/** A party of the players' living characters. */
export async function formParty(): Promise<AnyActor> {
  const members = recordsOf(game.actors.filter(isPlayersCharacter));
  const data: object = { name: t("Party.name"), type: "party", system: { members } };
  // A server that has run since before an update does not know the type, and Foundry's own message does not say what to do.
  const unknownType = (cause?: unknown): never => {
    throw new Error(t("Party.notMade"), { cause });
  };
  const party = await Actor.create(data as Actor.CreateData).catch(unknownType);
  return party && isParty(party) ? party : unknownType();
}
