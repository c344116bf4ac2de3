import type { Action } from "../../engine/action.ts";
import { begin, end, has, ruleOf } from "../../engine/conditions.ts";
import { including } from "../../engine/lists.ts";
import type { DeathCause } from "../model/condition.ts";
import type { Creature, MutableCreature } from "../model/creature.ts";

export function isUnliving(creature: Creature): boolean {
  return creature.profile.undead || creature.profile.traits.includes("construct");
}

const OF_THE_BODY: readonly DeathCause[] = ["wound", "bleeding", "instantKill", "blade"];

/** A wound that would kill another only brings down one that rises again. */
function fell(action: Action, creature: MutableCreature): void {
  creature.hp = Math.min(0, creature.hp);
  action.tell({ type: "felled", on: creature.id });
  for (const { id, name } of creature.conditions)
    if (name === "mortalWound" || name === "bleeding") end(action, creature, id);
  begin(action, creature, "stable");
}

export function die(action: Action, creature: MutableCreature, cause: DeathCause): void {
  if (has(creature, "dead")) return;
  if (creature.profile.regeneration?.rises && OF_THE_BODY.includes(cause)) {
    fell(action, creature);
    return;
  }
  const lasting = creature.conditions.filter(({ name }) => ruleOf(action, name).outlivesBearer);
  creature.conditions = including(lasting, { id: action.newId(), name: "dead", cause });
  action.tell({ type: "died", on: creature.id, cause });
}
