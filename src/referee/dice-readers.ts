import type { Card } from "./card.ts";
import { type Readers, shownOf } from "./shown.ts";

const STRANGER = { id: "", isGM: false, seesAllNumbers: false, owns: () => false };

/** Dice on the table cannot be shown in part, so they are as private as the card's most private part. */
export function diceReaders(card: Card): Readers {
  if (!shownOf({ ...card, readers: "all", privateTo: undefined }, STRANGER).isWhole) return [];
  const [first = "all", ...others] = [card.readers ?? "all", ...Object.values(card.privateTo ?? {})].filter(
    (readers) => readers !== "all",
  );
  return first === "all" ? first : first.filter((id) => others.every((readers) => readers.includes(id)));
}
