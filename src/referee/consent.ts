import { chosenIn } from "../engine/dice.ts";
import type { Id } from "../engine/values.ts";
import { RULEBOOK } from "../rules/game/rulebook.ts";
import { can } from "../rules/mechanics/condition-effects.ts";
import { namedBy } from "../rules/model/intent.ts";
import type { Card } from "./card.ts";
import type { Reply } from "./request.ts";
import { type Sight, mayMeet, mayTake } from "./rights.ts";
import { knowledgeIn, type Reader } from "./shown.ts";

function seesAll(world: Sight, user: Reader, ids: readonly Id[]): boolean {
  const names = world.look(ids).namesIn(ids);
  return ids.every((id) => knowledgeIn(names, user, id).presence);
}

/** A player's blow at someone whom they cannot see, or damage from a creature that could not attack, is the GM's to allow. */
export function needsApproval(world: Sight, user: Reader, card: Pick<Card, "intent" | "cast">): boolean {
  const { intent } = card;
  if (!namedBy(intent).every((id) => knowledgeIn(card, user, id).presence)) return true;
  const dealer = intent.do === "damage" && intent.by ? world.creature(intent.by) : null;
  return dealer !== null && !can(RULEBOOK, dealer, "attack");
}

export function mayReply(world: Sight, user: Reader, card: Card, reply: Reply): boolean {
  if (reply.do === "take") return mayTake(user, card, reply.offer);
  if (reply.do !== "answer" && reply.do !== "throw") return user.isGM;
  if (card.state !== "asking" || !card.need || !mayMeet(user, card.need)) return false;
  if (reply.do === "throw" || typeof reply.answer === "boolean") return true;
  return (user.isGM || !("override" in reply.answer)) && seesAll(world, user, chosenIn(reply.answer));
}
