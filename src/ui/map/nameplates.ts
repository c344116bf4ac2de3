import { participantOfToken } from "../../foundry/world/participants.ts";
import { knownOf } from "../../foundry/world/secrets.ts";

type Placeable = foundry.canvas.placeables.Token.Implementation;

/** Only these are given their true names back, so what a module writes on any other is left alone. */
const masked = new WeakSet<Placeable>();

function mask(token: Placeable): void {
  const participant = participantOfToken(token.document);
  if (game.user.isGM || !participant || !token.nameplate) return;
  const { name, isAlias } = knownOf(participant);
  if (isAlias) masked.add(token);
  if (isAlias || masked.delete(token)) token.nameplate.text = name;
}

/** A player reads under a token what cards and the tracker call it. */
export function registerNameplates(): void {
  // Foundry has just written the true name, and has yet to paint it.
  Hooks.on("refreshToken", mask);
  // One token's coming or going can change the numbers of all that share its alias.
  let isDue = false;
  for (const hook of ["createToken", "updateToken", "deleteToken", "updateActor"] as const) {
    Hooks.on(hook, () => {
      if (isDue || game.user.isGM) return;
      isDue = true;
      requestAnimationFrame(() => {
        isDue = false;
        if (canvas.ready) canvas.tokens?.placeables.forEach(mask);
      });
    });
  }
}
