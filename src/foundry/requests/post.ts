import type { Intent } from "../../rules/model/intent.ts";
import type { Audience } from "../compat.ts";
import { asHtml, t } from "../i18n.ts";
import { likenessOf } from "../world/secrets.ts";
import type { Stage } from "../world/situation.ts";

type Speaker = NonNullable<ChatMessage.CreateData["speaker"]>;

/** The speaker is seen by all, so a creature with a secret name speaks under its alias and points to no document. */
export function speakerFor(intent: Intent, { bodies, combat }: Stage): Speaker {
  const body = "by" in intent ? bodies.get(intent.by) : undefined;
  if (!body) return { alias: t("Card.referee") };
  const { name, alias } = likenessOf(body, combat);
  if (alias) return { alias };
  return { alias: name, actor: body.actor.id, token: body.token?.id ?? null, scene: body.token?.parent?.id ?? null };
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
