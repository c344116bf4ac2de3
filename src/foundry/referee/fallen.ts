import { RULEBOOK } from "../../rules/game/rulebook.ts";
import { fallenOf } from "../../rules/actions/fallen.ts";
import { namesIn } from "../cards/names.ts";
import { SYSTEM_ID } from "../core/system.ts";
import { combatantOf, combatAround, type Participant } from "../world/participants.ts";
import { readSnapshot } from "../world/snapshot.ts";

/** A beaten foe that is cleared away before the combat ends is still worth its XP. */
export async function rememberIfFallen(participant: Participant | null): Promise<void> {
  const combat = participant && game.user.isGM ? combatAround([participant]) : null;
  const combatantId = participant && combatantOf(participant, combat)?.id;
  if (!participant || !combatantId || !combat?.started) return;
  const snapshot = readSnapshot([participant.id]);
  const creature = snapshot.situation.creatures.get(participant.id);
  const fallen = creature && fallenOf(RULEBOOK, creature);
  if (!fallen) return;
  const record = JSON.stringify({ fallen, cast: namesIn(participant.id, snapshot).cast });
  await combat.update({ flags: { [SYSTEM_ID]: { fallen: { [combatantId]: record } } } });
}
