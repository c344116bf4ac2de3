/** Who may ask what. The sender's client and the referee both ask here, whichever way a request comes. */
import { askedOf, type Need } from "../engine/dice.ts";
import { isOpenToOwner, RULEBOOK } from "../rules/game/rulebook.ts";
import { type Intent, namedBy } from "../rules/model/intent.ts";
import { type Card, offerKey } from "./card.ts";
import type { World } from "./host.ts";
import type { Reader } from "./shown.ts";

export type Sight = Pick<World, "look" | "creature" | "bodyOf">;

/** A player acts only for what they own, and takes none of the GM's liberties. */
export function mayIntend(world: Sight, user: Reader, intent: Intent): boolean {
  if (user.isGM) return true;
  if (!isOpenToOwner(intent)) return false;
  if (intent.do === "handle" && (intent.how === "repair" || intent.how === "restorePlus")) return false;
  if (intent.do === "rest" && world.look([intent.by]).situation.clock?.round) return false;
  if (intent.do === "initiative")
    return intent.who.every((id) => user.owns(id) && world.creature(id)?.initiative === null);
  // An attacker that has been deleted is the rules' to refuse, with their own reason.
  if ("by" in intent) return user.owns(intent.by) || world.bodyOf(intent.by) === null;
  return namedBy(intent).every(user.owns);
}

/** A die is its creature's owner's, and so is a question unless it is declared the GM's. */
export function mayMeet(user: Reader, need: Need): boolean {
  const isTheGms = "question" in need && RULEBOOK.questionRules[need.question.ask].forTheGm;
  return user.isGM || (!isTheGms && user.owns(askedOf(need)));
}

export function mayTake(user: Reader, { state, events, taken, lapsed = [] }: Card, index: number): boolean {
  const offer = events[index];
  if (state !== "applied" || offer?.type !== "offered" || [...taken, ...lapsed].includes(offerKey(offer))) return false;
  return user.isGM || (!offer.gmOnly && user.owns(offer.on));
}
