/** Foundry would go on showing a secret name under its tokens. */
export async function hideNameplates(actor: Actor.Implementation): Promise<void> {
  const { HOVER, ALWAYS, OWNER_HOVER } = CONST.TOKEN_DISPLAY_MODES;
  const isShown = ({ displayName }: { displayName: number }): boolean =>
    displayName === HOVER || displayName === ALWAYS;
  if (!actor.isToken && isShown(actor.prototypeToken))
    await actor.update({ prototypeToken: { displayName: OWNER_HOVER } });
  for (const token of game.scenes.contents.flatMap(({ tokens }) => tokens.contents)) {
    const isIts = token.actor === actor || (!actor.isToken && token.actorId === actor.id);
    if (isIts && isShown(token)) await token.update({ displayName: OWNER_HOVER });
  }
}
