import { has } from "../../engine/conditions.ts";
import { creatureOfActor } from "../../foundry/world/creatures.ts";
import type { Participant } from "../../foundry/world/participants.ts";
import { readSnapshot } from "../../foundry/world/snapshot.ts";
import { sideOf } from "../../rules/mechanics/condition-effects.ts";
import type { ConditionName } from "../../rules/model/condition.ts";

/** By the sides that the tracker shows, which the GM or a cleric may have changed. */
export function areFriends(one: Participant, other: Participant): boolean {
  const { creatures } = readSnapshot([one.id, other.id]).situation;
  const [a, b] = [creatures.get(one.id), creatures.get(other.id)];
  return a !== undefined && b !== undefined && sideOf(a) === sideOf(b);
}

export function suffers({ actor }: Participant, name: ConditionName): boolean {
  return has(creatureOfActor(actor), name);
}
