import type { Whereabouts } from "../../rules/sheets/hit-point-edits.ts";
import { actingBody, combatAround } from "../world/bodies.ts";

/** A monster in the sidebar or a compendium is a pattern for tokens, unless it is itself in a combat. */
export function whereaboutsOf(actor: Actor.Implementation): Whereabouts {
  if (actor.pack) return "pattern";
  const body = actingBody(actor);
  if (body.actor === actor && combatAround([body])) return "inCombat";
  return actor.isToken || actor.prototypeToken.actorLink ? "atEase" : "pattern";
}
