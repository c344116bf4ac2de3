import type { Whereabouts } from "../../rules/sheets/hit-point-edits.ts";
import { actingParticipant, combatAround } from "../world/participants.ts";

/** A monster in the sidebar or a compendium is a pattern for tokens, unless it is itself in a combat. */
export function whereaboutsOf(actor: Actor.Implementation): Whereabouts {
  if (actor.pack) return "pattern";
  const participant = actingParticipant(actor);
  if (participant.actor === actor && combatAround([participant])) return "inCombat";
  return actor.isToken || actor.prototypeToken.actorLink ? "atEase" : "pattern";
}
