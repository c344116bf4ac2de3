import { keysOf } from "../../engine/records.ts";
import type { Memory, MutableCreature } from "../model/creature.ts";

/** Copies the rest across, since `delete` would leave a record that V8 reads slowly. */
export function forget(creature: MutableCreature, fact: keyof Memory): void {
  const { memory } = creature;
  const rest: Record<string, unknown> = {};
  for (const kept of keysOf(memory)) if (kept !== fact) rest[kept] = memory[kept];
  creature.memory = rest;
}
