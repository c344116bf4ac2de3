/** A party's members, as far as this user may know them. */
import { has } from "../../engine/conditions.ts";
import { t } from "../../foundry/core/i18n.ts";
import { worldRules } from "../../foundry/core/world-rules.ts";
import { itemSheetsOf, sheetOf, sortedItems } from "../../foundry/data/sheets.ts";
import { isClass } from "../../foundry/world/classes.ts";
import { creatureOfActor } from "../../foundry/world/creatures.ts";
import { combatAround } from "../../foundry/world/participants.ts";
import { employerOf, membersOf } from "../../foundry/world/party.ts";
import { knownOf } from "../../foundry/world/secrets.ts";
import type { Knowledge } from "../../referee/knowledge.ts";
import type { Burden } from "../../rules/base/base-game.ts";
import { RULEBOOK } from "../../rules/game/rulebook.ts";
import { speedOf } from "../../rules/mechanics/condition-effects.ts";
import type { Creature } from "../../rules/model/creature.ts";
import { burdenOf } from "../../rules/sheets/character.ts";
import { participantOf } from "../commands/holders.ts";

export interface Member {
  readonly actor: Actor.Implementation;
  readonly known: Knowledge;
  readonly creature: Creature;
  readonly isDead: boolean;
  readonly employer: Actor.Implementation | null;
  /** Null for a beast. */
  readonly burden: Burden | null;
  /** Feet a round. */
  readonly speed: number;
}

/** Whatever hides its token or its row hides it here. The name and picture that it may be known by are its sheet's. */
export function knownAs(actor: Actor.Implementation): Knowledge {
  const participant = participantOf(actor);
  const known = knownOf(participant, combatAround([participant]));
  return known.isAlias ? known : { ...known, name: actor.name, img: actor.img ?? "" };
}

function memberOf(actor: Actor.Implementation): Member {
  const [creature, { type, system }] = [creatureOfActor(actor), sheetOf(actor)];
  return {
    actor,
    known: knownAs(actor),
    creature,
    isDead: has(creature, "dead"),
    employer: employerOf(actor),
    burden: type === "character" ? burdenOf(worldRules(), system, itemSheetsOf(actor)) : null,
    speed: speedOf(RULEBOOK, creature),
  };
}

export function knownAmong(actors: readonly Actor.Implementation[]): Member[] {
  return actors.map(memberOf).filter(({ known }) => known.presence);
}

export function membersKnown(party: Actor.Implementation): Member[] {
  return knownAmong(membersOf(party));
}

/** Feet a round, for the slowest who lives. Null if there is nobody. */
export function paceOf(members: readonly Member[]): number | null {
  const speeds = members.flatMap(({ isDead, speed }) => (isDead ? [] : speed));
  return speeds.length ? Math.min(...speeds) : null;
}

/** The living characters for whom this user may take and give, their own first. */
export function ownAmong(members: readonly Member[]): Member[] {
  const isTheirs = ({ actor }: Member): number => Number(actor === game.user.character);
  return members
    .filter(({ actor, isDead, creature }) => actor.isOwner && !isDead && creature.affairs)
    .toSorted((a, b) => isTheirs(b) - isTheirs(a));
}

/** "Elf 2" */
export function callingOf({ actor, known }: Member): string {
  const { type, system } = sheetOf(actor);
  if (type !== "character" || !known.numbers) return "";
  const ofClass = sortedItems(actor).findLast(isClass);
  return `${system.title || (ofClass?.name ?? t(`Sheet.choice.class.${system.class}`))} ${system.level}`;
}
