import type { Throw } from "../engine/dice.ts";
import { diceRuleOf } from "../rules/game/rulebook.ts";
import { HAZARD } from "../rules/model/hazard.ts";
import { NEWCOMER, type Reader, type Readers, shownOf, type Telling, watches } from "./shown.ts";

/** Whether the action is a secret in any roll mode, as a morale check is. */
export function isSecret(card: Telling): boolean {
  return !shownOf({ ...card, readers: "all" }, NEWCOMER).isWhole;
}

/** Who sees these dice land. Empty for those of a creature that is hidden, which the GM needs no show of. */
export function watchersOf(card: Telling, users: readonly Reader[], request: Throw): Readers {
  if (watches(card, NEWCOMER, request)) return "all";
  // The wait for them to land would tell the players that something was rolled.
  if (request.by === HAZARD.id && diceRuleOf(request)?.secret) return [];
  const { hidden, unlisted } = card.cast[request.by] ?? {};
  if (hidden || unlisted) return [];
  return users.filter((user) => watches(card, user, request)).map(({ id }) => id);
}
