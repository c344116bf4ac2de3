import { participantOfToken } from "../world/participants.ts";
import { distinctAliasOf } from "../world/secrets.ts";

/** Foundry heads whatever the GM types or rolls with the name of the selected token. */
export function maskSpeakers(): void {
  Hooks.on("preCreateChatMessage", (message) => {
    const { scene, token, alias: given } = message.speaker;
    const participant = participantOfToken(game.scenes.get(scene ?? "")?.tokens.get(token ?? ""));
    if (!participant || participant.actor.hasPlayerOwner || given !== participant.token?.name) return;
    const alias = distinctAliasOf(participant);
    if (alias !== null) message.updateSource({ speaker: { alias } });
  });
}
