import type { Id } from "../../engine/values.ts";

/** The documents behind one creature. Hit points and conditions are the actor's; place and engagement the token's. */
export interface Body {
  /** The token's UUID, or the actor's if there is no token. */
  readonly id: Id;
  readonly actor: Actor.Implementation;
  readonly token: TokenDocument.Implementation | null;
}

export function bodyOfToken(token: TokenDocument.Implementation | null | undefined): Body | null {
  return token?.actor ? { id: token.uuid, actor: token.actor, token } : null;
}

function tokenless(actor: Actor.Implementation): Body {
  return { id: actor.uuid, actor, token: null };
}

export function bodyOfCombatant({ token, actor }: Combatant.Implementation): Body | null {
  return bodyOfToken(token) ?? (actor ? tokenless(actor) : null);
}

/** Takes the UUID of a token or an actor. Null if it has been deleted, or was never a creature in this world. */
export function findBody(id: Id): Body | null {
  const [, sceneId, tokenId = "", actorId = ""] =
    /^(?:Scene\.(\w+)\.Token\.(\w+)(?:\.Actor\.\w+)?|Actor\.(\w+))$/.exec(id) ?? [];
  if (sceneId) return bodyOfToken(game.scenes.get(sceneId)?.tokens.get(tokenId));
  const actor = game.actors.get(actorId);
  return actor ? tokenless(actor) : null;
}

export function combatantOf(
  { actor, token }: Body,
  combat: Combat.Implementation | null,
): Combatant.Implementation | undefined {
  return combat?.combatants.find((combatant) =>
    token ? combatant.tokenId === token.id && combatant.token === token : !combatant.token && combatant.actor === actor,
  );
}

export function bodiesIn(combat: Combat.Implementation): Body[] {
  return combat.turns.flatMap((combatant) => bodyOfCombatant(combatant) ?? []);
}

export function bodiesOn(scene: Scene.Implementation | null | undefined): Body[] {
  return scene?.tokens.contents.flatMap((token) => bodyOfToken(token) ?? []) ?? [];
}

/** The combat that any of them is in, or failing that one under way on their scene. Never the one that a client views. */
export function combatAround(bodies: readonly Body[]): Combat.Implementation | null {
  const combats = game.combats.contents.toSorted(
    (a, b) => Number(b.started) - Number(a.started) || Number(b.active) - Number(a.active),
  );
  const isOnScene = (combat: Combat.Implementation): boolean =>
    combat.started &&
    bodiesIn(combat).some(({ token }) => token && bodies.some((body) => body.token?.parent === token.parent));
  return combats.find((combat) => bodies.some((body) => combatantOf(body, combat))) ?? combats.find(isOnScene) ?? null;
}

export function selectedBodies(): Body[] {
  return canvas.ready ? (canvas.tokens?.controlled ?? []).flatMap(({ document }) => bodyOfToken(document) ?? []) : [];
}

/** The acting token is the selected one, else the combatant's, else the only one on the scene. */
export function actingBody(actor: Actor.Implementation): Body {
  const isIts = (body: Body): boolean => body.actor === actor;
  const combats = game.combats.contents.toSorted((a, b) => Number(b.active) - Number(a.active));
  const fighting = combats.filter(({ started }) => started).flatMap(bodiesIn);
  const onScene = bodiesOn(game.scenes.viewed ?? game.scenes.active);
  // The sidebar's copy of a monster stands for one of its tokens only when that is selected.
  const selected = selectedBodies().find((body) => isIts(body) || (!actor.isToken && body.token?.actorId === actor.id));
  const own = onScene.filter(isIts);
  return (
    bodyOfToken(actor.token) ??
    selected ??
    fighting.find(isIts) ??
    // A combat that is only prepared on another scene does not take the actor away from this one.
    combats
      .flatMap(bodiesIn)
      .find((body) => isIts(body) && (!body.token || !own.length || own.some(({ id }) => id === body.id))) ??
    (own.length === 1 ? own[0] : null) ??
    tokenless(actor)
  );
}
