import * as v from "valibot";
import type { Id } from "../../engine/values.ts";
import type { Names } from "../../referee/card.ts";
import { type Fallen, FallenSchema } from "../../rules/model/intent.ts";
import { readStoredJson } from "../core/stored-json.ts";
import { SYSTEM_ID } from "../core/system.ts";

const RecordSchema = v.object({ fallen: FallenSchema, cast: v.custom<Names["cast"]>(Boolean) });

/** The beaten who were cleared away from a combat, less those who have come back since. */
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
