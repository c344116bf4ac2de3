import type { Action } from "../../engine/action.ts";
import type { Almanac } from "../model/almanac.ts";

/** Undefined where nobody keeps the world's time, as in a scenario. */
export function almanacOf(action: Action): Almanac | undefined {
  return action.keeping?.almanac;
}

export function note(action: Action, changes: Partial<Almanac>): void {
  const { keeping } = action;
  if (keeping) action.keeping = { ...keeping, almanac: { ...keeping.almanac, ...changes } };
}
