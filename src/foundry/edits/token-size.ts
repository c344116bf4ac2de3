/** Gives an actor's tokens, and those still to be placed, a new size in grid spaces. */
export async function resizeTokens(actor: Actor.Implementation, spaces: number): Promise<void> {
  const size = { width: spaces, height: spaces };
  if (!actor.isToken) await actor.update({ prototypeToken: size });
  const sizeOf = (creature: Actor.Implementation | null): unknown =>
    creature && foundry.utils.getProperty(creature, "system.size");
  // An unlinked token follows its actor, unless it was given a size of its own.
  const isIts = (token: TokenDocument.Implementation): boolean =>
    actor.isToken ? token === actor.token : token.actorId === actor.id && sizeOf(token.actor) === sizeOf(actor);
  const tokens = actor.pack ? [] : game.scenes.contents.flatMap((scene) => scene.tokens.filter(isIts));
  for (const token of tokens) if (token.isOwner) await token.update(size);
}
