import { Lazy } from "../core/lazy.ts";

/** The rules for every intent. The first script has only those for attacks and maneuvers. */
export const ALL_RULES = new Lazy(() => import("../../rules/game/resolve.ts"));
