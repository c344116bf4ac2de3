import type { Id } from "../../engine/values.ts";
import { SYSTEM_ID } from "../core/system.ts";
import { isParty } from "../data/sheets.ts";
import { SELECTED_ROWS } from "./picks.ts";

/** The documents behind one creature. Hit points and conditions are the actor's; place and engagement the token's. */
export interface Participant {
  /** The token's UUID, or the actor's if there is no token. */
  readonly id: Id;
  readonly actor: Actor.Implementation;
  readonly token: TokenDocument.Implementation | null;
}

/** Foundry builds one afresh at each asking, and every snapshot asks every token on its scene. */
const uuids = new WeakMap<TokenDocument.Implementation, Id>();

/** A party's token only marks where it is, and so does a pile of loot's. Nothing on a map or in a combat finds them. */
export function participantOfToken(token: TokenDocument.Implementation | null | undefined): Participant | null {
  const actor = token?.actor;
  if (!actor || isParty(actor) || token.getFlag(SYSTEM_ID, "isPile")) return null;
  let id = uuids.get(token);
  if (!id) uuids.set(token, (id = token.uuid));
  return { id, actor, token };
}

export function tokenless(actor: Actor.Implementation): Participant {
  return { id: actor.uuid, actor, token: null };
}

/** A row whose token has left its scene. One that never had a token is in a fight with no map. */
export function isStranded({ tokenId, token }: Combatant.Implementation): boolean {
  return Boolean(tokenId) && !token;
}

/** A monster goes with its token: the actor that its row falls back on is only the pattern that it was made from. */
export function participantOfCombatant(combatant: Combatant.Implementation): Participant | null {
  const { token, actor } = combatant;
  if (token || !actor) return participantOfToken(token);
  return isParty(actor) || (isStranded(combatant) && !actor.prototypeToken.actorLink) ? null : tokenless(actor);
}

/** Takes the UUID of a token or an actor. Null if it has been deleted, or was never a creature in this world. */
export function findParticipant(id: Id): Participant | null {
  const [, sceneId, tokenId = "", actorId = ""] =
    /^(?:Scene\.(\w+)\.Token\.(\w+)(?:\.Actor\.\w+)?|Actor\.(\w+))$/.exec(id) ?? [];
  if (sceneId) return participantOfToken(game.scenes.get(sceneId)?.tokens.get(tokenId));
  const actor = game.actors.get(actorId);
  return actor ? tokenless(actor) : null;
}

export function combatantOf(
  { actor, token }: Participant,
  combat: Combat.Implementation | null,
): Combatant.Implementation | undefined {
  return combat?.combatants.find((combatant) =>
    token
      ? combatant.tokenId === token.id && combatant.token === token
      : !combatant.token && participantOfCombatant(combatant)?.actor === actor,
  );
}

export function participantsIn(combat: Combat.Implementation): Participant[] {
  return combat.turns.flatMap((combatant) => participantOfCombatant(combatant) ?? []);
}

export function participantsOn(scene: Scene.Implementation | null | undefined): Participant[] {
  return scene?.tokens.contents.flatMap((token) => participantOfToken(token) ?? []) ?? [];
}

function combatsInOrder(): Combat.Implementation[] {
  return game.combats.contents.toSorted(
    (a, b) => Number(b.started) - Number(a.started) || Number(b.active) - Number(a.active),
  );
}

/** The combat that any of them is in, or failing that one under way on their scene. Never the one that a client views. */
export function combatAround(participants: readonly Participant[]): Combat.Implementation | null {
  const combats = combatsInOrder();
  const isOnScene = (combat: Combat.Implementation): boolean =>
    combat.started &&
    participantsIn(combat).some(
      ({ token }) => token && participants.some((participant) => participant.token?.parent === token.parent),
    );
  return (
    combats.find((combat) => participants.some((participant) => combatantOf(participant, combat))) ??
    combats.find(isOnScene) ??
    null
  );
}

/**
 * A character in a fight is there and nowhere else, whichever of its tokens is pointed at. Only a token on the active
 * scene outranks a fight on another map, since the table may have moved on without ending that.
 */
export function asInFight(participant: Participant): Participant {
  const { actor, token } = participant;
  if (!token?.actorLink) return participant;
  for (const combat of combatsInOrder()) {
    const rows = combat.combatants.filter((row) => row.actorId === actor.id && row.actor === actor && !isStranded(row));
    const [row] = rows;
    if (!row) continue;
    if (rows.some((other) => other.token?.parent === token.parent)) break;
    const holdsIt = row.token ? combat.started && !token.parent?.active : combat.started || combat.active;
    if (holdsIt) return participantOfCombatant(row) ?? participant;
  }
  return participant;
}

/** The creatures that tokens on the canvas stand for, each once. */
export function participantsOfTokens(tokens: readonly foundry.canvas.placeables.Token.Implementation[]): Participant[] {
  const all = tokens.flatMap(({ document }) => participantOfToken(document) ?? []).map(asInFight);
  return [...new Map(all.map((participant) => [participant.id, participant])).values()];
}

export function selectedInTracker(): Participant[] {
  return SELECTED_ROWS.rows.flatMap((row) => participantOfCombatant(row) ?? []);
}

export function selectedParticipants(): Participant[] {
  const rows = selectedInTracker();
  return rows.length || !canvas.ready ? rows : participantsOfTokens(canvas.tokens?.controlled ?? []);
}

/** Who acts for a user who has selected nobody: their character, or with no map the one that it can only be. */
export function usualActor(): Actor.Implementation | null {
  const { combat, user } = game;
  const own = (combat?.turns ?? []).filter(
    ({ tokenId, actor }) => !tokenId && actor?.isOwner && !(user.isGM && actor.hasPlayerOwner),
  );
  const row = own.length === 1 ? own[0] : own.find((other) => combat?.started && other === combat.combatant);
  return user.character ?? row?.actor ?? null;
}

/** The acting token is the selected one, else the combatant's, else the only one on the scene. */
export function actingParticipant(actor: Actor.Implementation): Participant {
  const isIts = (participant: Participant): boolean => participant.actor === actor;
  // The sidebar's copy of a monster stands for one of its tokens only when that is selected.
  const chosen =
    participantOfToken(actor.token) ??
    selectedParticipants().find(
      (participant) => isIts(participant) || (!actor.isToken && participant.token?.actorId === actor.id),
    );
  if (chosen) return chosen;
  const own = participantsOn(game.scenes.viewed ?? game.scenes.active).filter(isIts);
  for (const { turns, started } of combatsInOrder()) {
    const fighting = turns
      .filter((row) => !isStranded(row))
      .flatMap((row) => participantOfCombatant(row) ?? [])
      // A combat that is only prepared on another scene does not take the actor away from this one.
      .find(
        (participant) =>
          isIts(participant) &&
          (started || !participant.token || !own.length || own.some(({ id }) => id === participant.id)),
      );
    if (fighting) return fighting;
  }
  return (own.length === 1 ? own[0] : null) ?? tokenless(actor);
}
