/** The tokens of a meeting with wandering monsters. Their ids come from its card, so that none can be placed twice. */
import type { Meeting } from "../../rules/model/expedition.ts";
import { documentId } from "../core/document-id.ts";
import { cardOf } from "./card.ts";

type Message = ChatMessage.Implementation;

export function meetingOn(message: Message): Meeting | undefined {
  return cardOf(message)?.events.find((event) => event.type === "met");
}

/** For each band. */
export function tokenIdsFor(message: Message): string[][] {
  return (meetingOn(message)?.bands ?? []).map(({ count }, band) =>
    Array.from({ length: count }, (_, place) => documentId(`${message.id ?? ""}.${band}.${place}`)),
  );
}

export function tokensMet(message: Message): TokenDocument.Implementation[] {
  const ids = tokenIdsFor(message).flat();
  return game.scenes.contents.flatMap(({ tokens }) => ids.flatMap((id) => tokens.get(id) ?? []));
}

/** With the turn go the monsters that it brought, unless the players have seen them. */
export async function withdrawIfUndone(message: Message): Promise<void> {
  const unseen = cardOf(message)?.state === "undone" ? tokensMet(message).filter(({ hidden }) => hidden) : [];
  for (const [scene, tokens] of Map.groupBy(unseen, ({ parent }) => parent))
    await scene?.deleteEmbeddedDocuments(
      "Token",
      tokens.flatMap(({ id }) => id ?? []),
    );
}
