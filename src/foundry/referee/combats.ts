import type { Combats, CombatState } from "../../referee/host.ts";
import { SYSTEM_ID } from "../core/system.ts";
import { participantOfCombatant } from "../world/participants.ts";
import { sidesIn } from "../world/phases.ts";
import { storedProgressOf } from "../world/snapshot.ts";
import { assertReferee } from "./claim.ts";

export function stateOf(combat: Combat.Implementation): CombatState {
  const { id, started, round, turn, turns } = combat;
  const order = turns.map((combatant) => participantOfCombatant(combatant)?.id ?? "");
  const firstStanding = turns.findIndex(({ isDefeated }) => !isDefeated);
  return {
    id: id ?? "",
    started,
    tracker: { round, turn: turn ?? 0, order, sides: sidesIn(combat) },
    progress: storedProgressOf(combat),
    withoutInitiative: order.filter((creature, row) => creature && turns[row]?.initiative === null),
    firstStanding: Math.max(0, firstStanding),
  };
}

export const COMBATS: Combats = {
  combatIds: () => game.combats.contents.map(({ id }) => id),

  combat(id) {
    const combat = game.combats.get(id);
    return combat ? stateOf(combat) : null;
  },

  async saveProgress(id, progress, to) {
    assertReferee();
    const flags = { [SYSTEM_ID]: { progress: JSON.stringify(progress) } };
    await game.combats.get(id)?.update({ flags, ...to }, { turnEvents: false });
  },
};
