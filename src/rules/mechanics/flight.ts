import type { Trait } from "../model/profile.ts";

const FLIES = /(?<!\b(?:cannot|can['’]t|no|not|never) )\b(?:fl|fly|flies|flying|flight)(?![a-z])/i;

/** A flier cannot be tripped, so a monster whose Movement says that it flies needs no trait to say it again. */
export function traitsOfMovement(movement: string): Trait[] {
  return FLIES.test(movement) ? ["untrippable"] : [];
}
