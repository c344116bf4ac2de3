import { sortedItems } from "../data/sheets.ts";

const SORT_STEP = 100_000;

export function nextSort(actor: Actor.Implementation): number {
  return (sortedItems(actor).at(-1)?.sort ?? 0) + SORT_STEP;
}
