import type { Need } from "../../engine/dice.ts";
import type { Id } from "../../engine/values.ts";
import { isOpenToOwner, RULEBOOK } from "../../rules/game/rulebook.ts";
import type { Intent } from "../../rules/model/intent.ts";
import { combatantOf, combatAround, findParticipant } from "../world/participants.ts";
import { type Card, offerKey } from "../../referee/card.ts";
import type { Reply } from "../../referee/request.ts";

function owns(user: User.Implementation, id: Id): boolean {
  return user.isGM || (findParticipant(id)?.actor.testUserPermission(user, "OWNER") ?? false);
}

function hasInitiative(id: Id): boolean {
  const participant = findParticipant(id);
  return participant !== null && typeof combatantOf(participant, combatAround([participant]))?.initiative === "number";
}

function isInAFight(id: Id): boolean {
  const participant = findParticipant(id);
  return participant !== null && combatAround([participant])?.started === true;
}

/** A player acts only for what they own, and takes none of the GM's liberties. */
export function mayIntend(user: User.Implementation, intent: Intent): boolean {
  if (user.isGM) return true;
  if (!isOpenToOwner(intent)) return false;
  if (intent.do === "handle" && (intent.how === "repair" || intent.how === "restorePlus")) return false;
  if (intent.do === "rest" && isInAFight(intent.by)) return false;
  if (intent.do === "initiative") return intent.who.every((id) => owns(user, id) && !hasInitiative(id));
  // An attacker that has been deleted is the rules' to refuse, with their own reason.
  if ("by" in intent) return owns(user, intent.by) || !findParticipant(intent.by);
  return "targets" in intent && intent.targets.every((id) => owns(user, id));
}

/** A die is its creature's owner's, and so is a question unless it is declared the GM's. */
export function mayMeet(user: User.Implementation, need: Need): boolean {
  if ("throw" in need) return owns(user, need.throw.by);
  return RULEBOOK.questionRules[need.question.ask].forTheGm ? user.isGM : owns(user, need.question.by);
}

export function mayTake(user: User.Implementation, card: Card, index: number): boolean {
  const offer = card.events[index];
  if (card.state !== "applied" || offer?.type !== "offered" || card.taken.includes(offerKey(offer))) return false;
  return user.isGM || (!offer.gmOnly && owns(user, offer.on));
}

export function mayReply(user: User.Implementation, card: Card, reply: Reply): boolean {
  if (reply.do === "take") return mayTake(user, card, reply.offer);
  if (reply.do !== "answer" && reply.do !== "throw") return user.isGM;
  return card.state === "asking" && card.need !== undefined && mayMeet(user, card.need);
}
