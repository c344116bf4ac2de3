import type { Throw } from "../engine/dice.ts";
import { type Reader, type Readers, shownOf, type Telling, watches } from "./shown.ts";

const STRANGER: Reader = { id: "", isGM: false, seesAllNumbers: false, owns: () => false };

/** Whether the action is a secret in any roll mode, as a morale check is. */
export function isSecret(card: Telling): boolean {
  return !shownOf({ ...card, readers: "all" }, STRANGER).isWhole;
}

/** Who sees these dice land. Empty for those of a creature that is hidden, which the GM needs no show of. */
export function watchersOf(card: Telling, users: readonly Reader[], request: Throw): Readers {
  if (watches(card, STRANGER, request)) return "all";
  const { hidden, unlisted } = card.cast[request.by] ?? {};
  if (hidden || unlisted) return [];
  return users.filter((user) => watches(card, user, request)).map(({ id }) => id);
}
