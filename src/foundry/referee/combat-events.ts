import type { Referee } from "../../referee/referee.ts";
import { SYSTEM_ID } from "../core/system.ts";
import { worldRules } from "../core/world-rules.ts";
import { conditionsOf } from "../data/conditions.ts";
import { sideOfParticipant } from "../world/creatures.ts";
import { fallenIn } from "../world/fallen.ts";
import { type Participant, participantOfCombatant, participantsIn } from "../world/participants.ts";
import { progressOf } from "../world/snapshot.ts";
import { idsOn, isEngager } from "./bonds.ts";
import { stateOf } from "./combats.ts";

/** A latecomer takes its side's roll, or rolls at once if the fight has begun. */
function isDueToRoll(participant: Participant, combatant: Combatant.Implementation): boolean {
  const combat = combatant.parent;
  if (!combat.combatants.has(combatant.id ?? "") || combatant.initiative !== null) return false;
  const side = sideOfParticipant(participant, combatant);
  const sideHasRolled = combat.combatants.some((other) => {
    const ally = participantOfCombatant(other);
    return (
      ally !== null &&
      other.initiative !== null &&
      typeof other.getFlag(SYSTEM_ID, "roll") === "number" &&
      sideOfParticipant(ally, other) === side
    );
  });
  return combat.started || (sideHasRolled && worldRules().sideInitiative);
}

export async function onCombatant(referee: Referee, combatant: Combatant.Implementation): Promise<void> {
  const participant = participantOfCombatant(combatant);
  if (participant) await referee.welcome(participant.id, () => isDueToRoll(participant, combatant));
}

export function onCombatEnd(referee: Referee, combat: Combat.Implementation): Promise<void> {
  const participants = participantsIn(combat);
  const scene = participants.find(({ token }) => token)?.token?.parent;
  const who = [...new Set([...participants.map(({ id }) => id), ...idsOn(scene, isEngager)])];
  // One that was rewound to before its start has still been fought.
  const { round, opened } = progressOf(combat);
  const { fallen, cast } = fallenIn(combat, who);
  const hasLeftItsMark = participants.some(({ actor }) =>
    conditionsOf(actor).some(({ lapses }) => lapses?.combat === combat.id),
  );
  return combat.started || opened || round > 1 || hasLeftItsMark
    ? referee.combatEnded(stateOf(combat), { do: "endCombat", who, fallen }, cast)
    : referee.keepUp();
}
