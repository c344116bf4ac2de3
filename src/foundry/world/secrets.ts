import { type Identity, identityFrom, type Knowledge, knowledgeOf, numberedAlias } from "../../referee/knowledge.ts";
import type { Reader } from "../../referee/shown.ts";
import { trueNameOf } from "../../rules/sheets/unidentified.ts";
import { t } from "../core/i18n.ts";
import { setting } from "../core/settings.ts";
import { itemSheetOf } from "../data/sheets.ts";
import { sideOfParticipant } from "./creatures.ts";
import {
  combatantOf,
  combatAround,
  findParticipant,
  type Participant,
  participantsIn,
  participantsOn,
} from "./participants.ts";

export type { Identity };

/** Read without the rest of the sheet, since the tracker asks for every row. */
function aliasOf({ actor, token }: Participant): string | null {
  const [hideName, alias] = ["hideName", "alias"].map((key): unknown => foundry.utils.getProperty(actor.system, key));
  if (hideName !== true && token?.disposition !== CONST.TOKEN_DISPOSITIONS.SECRET) return null;
  return (typeof alias === "string" && alias.trim()) || t("Card.someCreature");
}

function trueName({ actor, token }: Participant): string {
  return token?.name ?? actor.name;
}

/** Its alias, with a number if players can see another that goes by the same. */
export function distinctAliasOf(participant: Participant): string | null {
  const alias = aliasOf(participant);
  if (alias === null) return null;
  const combat = participant.token ? null : combatAround([participant]);
  const inSight = combat
    ? participantsIn(combat).filter((other) => !combatantOf(other, combat)?.hidden)
    : participantsOn(participant.token?.parent).filter(({ token }) => !token?.hidden);
  const alike = inSight
    .filter((other) => aliasOf(other) === alias)
    .toSorted((a, b) => Number(a.id > b.id) - Number(a.id < b.id));
  return numberedAlias(
    alias,
    alike.map(trueName),
    alike.findIndex(({ id }) => id === participant.id),
  );
}

export function identityOf(participant: Participant, combat: Combat.Implementation | null = null): Identity {
  const { actor, token } = participant;
  const type: string = actor.type;
  const combatant = combatantOf(participant, combat);
  return identityFrom(
    {
      name: trueName(participant),
      img: token?.texture.src ?? actor.img ?? "",
      isPlayers: actor.hasPlayerOwner,
      isFriendlyCharacter: type === "character" && sideOfParticipant(participant, combatant) === "friendly",
      isTokenHidden: token?.hidden ?? null,
      isRowHidden: combatant?.hidden === true,
      alias: distinctAliasOf(participant),
    },
    t("Card.unseen"),
  );
}

export function readerOf(user: User.Implementation): Reader {
  return {
    id: user.id ?? "",
    isGM: user.isGM,
    seesAllNumbers: setting("showMonsterNumbers"),
    owns: (id) => user.isGM || findParticipant(id)?.actor.testUserPermission(user, "OWNER") === true,
  };
}

function known(identity: Identity): Knowledge {
  return knowledgeOf(readerOf(game.user), identity);
}

/** What this user may know of a creature as it is now. */
export function knownOf(participant: Participant, combat: Combat.Implementation | null = null): Knowledge {
  return known(identityOf(participant, combat));
}

export function nameFor(identity: Identity): string {
  return known(identity).name;
}

/** Whether this user may know a creature's AC, hit points and saves. */
export function showsNumbers(identity: Identity | undefined): boolean {
  return identity ? known(identity).numbers : game.user.isGM;
}

/** Whether this user may know what an item does. Players know only what an unidentified one looks like. */
export function knowsItem(item: Item.Implementation): boolean {
  return game.user.isGM || !trueNameOf(itemSheetOf(item));
}

/** Whether this user may know that it is there, and can see its token if the map shows that. */
export function isInSight(participant: Participant, combat: Combat.Implementation | null): boolean {
  return game.user.isGM || (knownOf(participant, combat).presence && participant.token?.object?.isVisible !== false);
}
