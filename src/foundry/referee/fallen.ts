import * as v from "valibot";
import type { Id } from "../../engine/values.ts";
import { RULEBOOK } from "../../rules/game/rulebook.ts";
import { type Fallen, FallenSchema } from "../../rules/model/intent.ts";
import { fallenOf } from "../../rules/time/aftermath.ts";
import type { Names } from "../../referee/card.ts";
import { namesIn } from "../cards/names.ts";
import { readStoredJson } from "../core/stored-json.ts";
import { SYSTEM_ID } from "../core/system.ts";
import { combatantOf, combatAround, type Participant } from "../world/participants.ts";
import { readSnapshot } from "../world/snapshot.ts";

const RecordSchema = v.object({ fallen: FallenSchema, cast: v.custom<Names["cast"]>(Boolean) });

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

/** Leaves out those who have come back since. */
export function fallenIn(
  combat: Combat.Implementation,
  present: readonly Id[],
): { fallen: Fallen[] } & Pick<Names, "cast"> {
  const records = Object.values(combat.getFlag(SYSTEM_ID, "fallen") ?? {})
    .flatMap((text) => readStoredJson(RecordSchema, text) ?? [])
    .filter(({ fallen }) => !present.includes(fallen.id));
  return {
    fallen: [...new Map(records.map(({ fallen }) => [fallen.id, fallen])).values()],
    cast: Object.fromEntries(records.flatMap(({ cast }) => Object.entries(cast))),
  };
}
