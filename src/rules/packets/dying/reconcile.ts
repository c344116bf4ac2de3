import type { Action } from "../../../engine/action.ts";
import { begin, end, endAll, has } from "../../../engine/conditions.ts";
import type { MutableCreature } from "../../model/creature.ts";
import { BELOW_ONE, vitalityAt } from "./vitality.ts";

/** Death that came only of lost hit points does not outlast their return. */
export function liftDeath(action: Action, creature: MutableCreature): void {
  if (vitalityAt(action.rules, creature) === "dead") return;
  for (const { id, name, cause } of creature.conditions)
    if (
      name === "dead" &&
      (cause === "hitPoints" || (cause === "dyingSave" && creature.hp >= 0) || (cause === "seared" && creature.hp > 0))
    )
      end(action, creature, id);
}

/**
 * After a change of rules or an edit by hand. Whoever is alive on hit points that would kill is left stable.
 * Of dying and stable the later stands, and the GM may disable anyone who is well.
 */
export function reconcileVitality(action: Action, creature: MutableCreature): void {
  if (has(creature, "dead")) return;
  const vitality = vitalityAt(action.rules, creature);
  if (vitality === "well") {
    endAll(action, creature, "dying", "stable");
    return;
  }
  const latest = creature.conditions.findLast(({ name }) => name === "dying" || name === "stable");
  const state = vitality === "dead" || (vitality === "dying" && latest?.name === "stable") ? "stable" : vitality;
  endAll(action, creature, ...BELOW_ONE.filter((name) => name !== state));
  if (has(creature, state)) return;
  if (vitality === "dead") action.tell({ type: "spared", on: creature.id });
  begin(action, creature, state);
}
