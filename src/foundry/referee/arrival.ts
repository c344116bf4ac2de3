import { type Place, samePlace } from "../../engine/values.ts";
import { placeOf } from "../world/field.ts";

/** A walk in several legs goes on only as each is drawn, which a hidden tab never does. */
const LONGEST_WALK_MS = 5000;

/** Waits until a moving token's new place is stored. The move itself lasts until its animation has been watched. */
export async function untilArrived(
  token: TokenDocument.Implementation,
  place: Place,
  move: Promise<unknown>,
): Promise<void> {
  const { promise: arrived, resolve } = Promise.withResolvers<unknown>();
  const timer = setTimeout(resolve, LONGEST_WALK_MS);
  const listener = Hooks.on("updateToken", (moved) => {
    if (moved === token && samePlace(placeOf(token), place)) resolve(null);
  });
  try {
    await Promise.race([move, arrived]);
  } finally {
    clearTimeout(timer);
    Hooks.off("updateToken", listener);
  }
}
