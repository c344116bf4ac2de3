import type { Action } from "../../engine/action.ts";
import { has, ruleOf } from "../../engine/conditions.ts";
import type { DeathCause } from "../model/condition.ts";
import type { Creature, MutableCreature } from "../model/creature.ts";

export function isUnliving(creature: Creature): boolean {
  return creature.profile.undead || creature.profile.traits.includes("construct");
}

export function die(action: Action, creature: MutableCreature, cause: DeathCause): void {
  if (has(creature, "dead")) return;
  const lasting = creature.conditions.filter(({ name }) => ruleOf(action, name).outlivesBearer);
  creature.conditions = [...lasting, { id: action.newId(), name: "dead", cause }];
  action.tell({ type: "died", on: creature.id, cause });
}
