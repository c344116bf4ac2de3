import type { Id } from "../../engine/values.ts";

/** The documents behind one creature. Hit points and conditions are the actor's; place and engagement the token's. */
export interface Participant {
  /** The token's UUID, or the actor's if there is no token. */
  readonly id: Id;
  readonly actor: Actor.Implementation;
  readonly token: TokenDocument.Implementation | null;
}

export function participantOfToken(token: TokenDocument.Implementation | null | undefined): Participant | null {
  return token?.actor ? { id: token.uuid, actor: token.actor, token } : null;
}

function tokenless(actor: Actor.Implementation): Participant {
  return { id: actor.uuid, actor, token: null };
}

export function participantOfCombatant({ token, actor }: Combatant.Implementation): Participant | null {
  return participantOfToken(token) ?? (actor ? tokenless(actor) : null);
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
    token ? combatant.tokenId === token.id && combatant.token === token : !combatant.token && combatant.actor === actor,
  );
}

export function participantsIn(combat: Combat.Implementation): Participant[] {
  return combat.turns.flatMap((combatant) => participantOfCombatant(combatant) ?? []);
}

export function participantsOn(scene: Scene.Implementation | null | undefined): Participant[] {
  return scene?.tokens.contents.flatMap((token) => participantOfToken(token) ?? []) ?? [];
}

/** The combat that any of them is in, or failing that one under way on their scene. Never the one that a client views. */
export function combatAround(participants: readonly Participant[]): Combat.Implementation | null {
  const combats = game.combats.contents.toSorted(
    (a, b) => Number(b.started) - Number(a.started) || Number(b.active) - Number(a.active),
  );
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

export function selectedParticipants(): Participant[] {
  return canvas.ready
    ? (canvas.tokens?.controlled ?? []).flatMap(({ document }) => participantOfToken(document) ?? [])
    : [];
}

/** The acting token is the selected one, else the combatant's, else the only one on the scene. */
export function actingParticipant(actor: Actor.Implementation): Participant {
  const isIts = (participant: Participant): boolean => participant.actor === actor;
  const combats = game.combats.contents.toSorted((a, b) => Number(b.active) - Number(a.active));
  const fighting = combats.filter(({ started }) => started).flatMap(participantsIn);
  const onScene = participantsOn(game.scenes.viewed ?? game.scenes.active);
  // The sidebar's copy of a monster stands for one of its tokens only when that is selected.
  const selected = selectedParticipants().find(
    (participant) => isIts(participant) || (!actor.isToken && participant.token?.actorId === actor.id),
  );
  const own = onScene.filter(isIts);
  return (
    participantOfToken(actor.token) ??
    selected ??
    fighting.find(isIts) ??
    // A combat that is only prepared on another scene does not take the actor away from this one.
    combats
      .flatMap(participantsIn)
      .find(
        (participant) =>
          isIts(participant) && (!participant.token || !own.length || own.some(({ id }) => id === participant.id)),
      ) ??
    (own.length === 1 ? own[0] : null) ??
    tokenless(actor)
  );
}
