import type { Exploration } from "../../rules/deals/dungeon.ts";

export const EXPLORING_ICONS: Record<Exploration, string> = {
  listen: "ear-listen",
  search: "magnifying-glass",
  forceDoor: "door-closed",
  findTraps: "triangle-exclamation",
};
