import type { Intent } from "../../rules/model/intent.ts";
import type { Audience } from "../core/compat.ts";
import { asHtml, t } from "../core/i18n.ts";
import { identityOf } from "../world/secrets.ts";
import type { WorldSnapshot } from "../world/snapshot.ts";

type Speaker = NonNullable<ChatMessage.CreateData["speaker"]>;

/** The speaker is seen by all, so a creature with a secret name speaks under its alias and points to no document. */
export function speakerFor(intent: Intent, { participants, combat }: WorldSnapshot): Speaker {
  const participant = "by" in intent ? participants.get(intent.by) : undefined;
  if (!participant) return { alias: game.user.isGM ? t("Card.referee") : game.user.name };
  const { name, alias } = identityOf(participant, combat);
  if (alias) return { alias };
  return {
    alias: name,
    actor: participant.actor.id,
    token: participant.token?.id ?? null,
    scene: participant.token?.parent?.id ?? null,
  };
}

/** The content is only what shows if the card cannot be drawn, and holds nothing secret. */
export async function post(
  { whisper, blind }: Audience,
  data: ChatMessage.CreateData,
  options: object = {},
): Promise<ChatMessage.Implementation | undefined> {
  return ChatMessage.implementation.create(
    { content: `<p>${asHtml(t("Card.plain"))}</p>`, ...data, whisper: [...whisper], blind },
    options,
  );
}
