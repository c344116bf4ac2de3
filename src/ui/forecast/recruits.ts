import type { Id } from "../../engine/values.ts";
import { type ActorSource, type Entrant, entrantOfSource, remindersIn } from "../../forecast/runs/entrant.ts";
import { timeNow } from "../../foundry/core/almanac.ts";
import { itemSheetOf } from "../../foundry/data/sheets.ts";
import { creatureOfActor } from "../../foundry/world/creatures.ts";
import { findParticipant } from "../../foundry/world/participants.ts";
import { identityOf } from "../../foundry/world/secrets.ts";
import type { Rules } from "../../rules/model/declared.ts";
import { inRounds } from "../../rules/time/in-rounds.ts";

/** A creature as it is now. A sheet's numbers depend on the base game, so each rule set reads it afresh. */
export type Recruit = (rules: Rules) => Entrant;

export function recruitOfActor(
  actor: Actor.Implementation,
  { name, img }: { name: string; img?: string | null } = actor,
): Recruit {
  return (rules) => ({
    name,
    img: img ?? "",
    items: Object.fromEntries(actor.items.map((item) => [item.id ?? "", item.name])),
    reminders: remindersIn(actor.items.map(itemSheetOf)),
    creature: inRounds(creatureOfActor(actor, rules), timeNow()),
  });
}

export function recruitOfSource(source: ActorSource): Recruit {
  return (rules) => entrantOfSource(rules, source);
}

/** Null if it has been deleted. */
export function recruitInWorld(id: Id): Recruit | null {
  const participant = findParticipant(id);
  return participant && recruitOfActor(participant.actor, identityOf(participant));
}
