import { RULEBOOK } from "../../rules/game/rulebook.ts";
import type { Intent } from "../../rules/model/intent.ts";
import type { WorldSnapshot } from "../world/snapshot.ts";

let turn = "";
const taken = new Map<string, number>();

/** How many actions a character took earlier in this turn. It is only ever a warning, so it is not stored in the world. */
export function countAction(intent: Intent, { combat, situation }: WorldSnapshot): number {
  const isFurtherBlow = "iteration" in intent || "opportunity" in intent;
  if (!combat?.started || !RULEBOOK.intentRules[intent.do].takesAction || !("by" in intent) || isFurtherBlow) return 0;
  if (situation.creatures.get(intent.by)?.profile.rank !== "pc") return 0;
  const now = [combat.id, combat.round, combat.turn].join();
  if (now !== turn) taken.clear();
  turn = now;
  const earlier = taken.get(intent.by) ?? 0;
  taken.set(intent.by, earlier + 1);
  return earlier;
}
