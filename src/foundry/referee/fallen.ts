import * as v from "valibot";
import type { Id } from "../../engine/values.ts";
import { type Fallen, FallenSchema } from "../../rules/model/intent.ts";
import { fallenOf } from "../../rules/time/aftermath.ts";
import type { Names } from "../requests/card.ts";
import { namesIn } from "../requests/names.ts";
import { readJson } from "../stored-json.ts";
import { SYSTEM_ID } from "../system.ts";
import { type Body, combatantOf, combatAround } from "../world/bodies.ts";
import { readStage } from "../world/situation.ts";

const RecordSchema = v.object({ fallen: FallenSchema, cast: v.custom<Names["cast"]>(Boolean) });

/** A beaten foe that is cleared away before the combat ends is still worth its XP. */
export async function rememberIfFallen(body: Body | null): Promise<void> {
  const combat = body && game.user.isGM ? combatAround([body]) : null;
  const combatantId = body && combatantOf(body, combat)?.id;
  if (!body || !combatantId || !combat?.started) return;
  const stage = readStage([body.id]);
  const creature = stage.situation.creatures.get(body.id);
  const fallen = creature && fallenOf(creature);
  if (!fallen) return;
  const record = JSON.stringify({ fallen, cast: namesIn(body.id, stage).cast });
  await combat.update({ flags: { [SYSTEM_ID]: { fallen: { [combatantId]: record } } } });
}

/** Leaves out those who have come back since. */
export function fallenIn(
  combat: Combat.Implementation,
  present: readonly Id[],
): { fallen: Fallen[] } & Pick<Names, "cast"> {
  const records = Object.values(combat.getFlag(SYSTEM_ID, "fallen") ?? {})
    .flatMap((text) => readJson(RecordSchema, text) ?? [])
    .filter(({ fallen }) => !present.includes(fallen.id));
  return {
    fallen: [...new Map(records.map(({ fallen }) => [fallen.id, fallen])).values()],
    cast: Object.fromEntries(records.flatMap(({ cast }) => Object.entries(cast))),
  };
}
