import type { Body } from "../../foundry/world/bodies.ts";
import { creatureOfActor } from "../../foundry/world/creatures.ts";
import { readStage } from "../../foundry/world/situation.ts";
import { sideOf } from "../../rules/base/condition-effects.ts";
import type { ConditionName } from "../../rules/model/condition.ts";
import { has } from "../../rules/model/creature.ts";

/** By the sides that the tracker shows, which the GM or a cleric may have changed. */
export function areFriends(one: Body, other: Body): boolean {
  const { creatures } = readStage([one.id, other.id]).situation;
  const [a, b] = [creatures.get(one.id), creatures.get(other.id)];
  return a !== undefined && b !== undefined && sideOf(a) === sideOf(b);
}

export function suffers({ actor }: Body, name: ConditionName): boolean {
  return has(creatureOfActor(actor), name);
}
