import * as v from "valibot";
import { SECONDS_PER_ROUND, timingOf } from "../../engine/durations.ts";
import { ConditionSchema } from "../../rules/game/schemas.ts";
import { type Condition, type ConditionName, NO_MODIFIERS } from "../../rules/model/condition.ts";
import { timeNow } from "../core/almanac.ts";
import { addConditions, replaceConditions } from "../data/condition-writes.ts";
import { conditionsOf, removeConditions } from "../data/conditions.ts";
import { actingParticipant } from "../world/participants.ts";
import { readSnapshot } from "../world/snapshot.ts";

/** A new clock runs as the rules' own do. One that is already running keeps its place in the round. */
function withRounds(actor: Actor.Implementation, condition: Condition, rounds: number | null): object {
  if (rounds === null)
    return Object.fromEntries(Object.entries(condition).filter(([key]) => key !== "turnsLeft" && key !== "deadline"));
  const turnsLeft = Math.max(0, rounds);
  if (condition.deadline !== undefined) return { ...condition, deadline: timeNow() + turnsLeft * SECONDS_PER_ROUND };
  if (condition.turnsLeft !== undefined) return { ...condition, turnsLeft };
  const { id } = actingParticipant(actor);
  const { situation } = readSnapshot([id]);
  return {
    ...condition,
    ...(situation.creatures.has(id) ? timingOf(situation, id, { rounds: turnsLeft }) : { turnsLeft }),
  };
}

function edited(actor: Actor.Implementation, condition: Condition, part: string, value: unknown): object {
  const whole = typeof value === "number" ? Math.trunc(value) : null;
  if (part === "label") return { ...condition, label: value };
  if (part === "turnsLeft") return withRounds(actor, condition, whole);
  return { ...condition, modifiers: { ...NO_MODIFIERS, ...condition.modifiers, [part]: whole ?? 0 } };
}

/** The GM's change to a condition's `label`, its `turnsLeft` or one of its modifiers. */
export async function editCondition(
  actor: Actor.Implementation,
  id: string,
  part: string,
  value: unknown,
): Promise<void> {
  const condition = conditionsOf(actor).find((candidate) => candidate.id === id);
  if (condition) await replaceConditions(actor, [v.parse(ConditionSchema, edited(actor, condition, part, value))]);
}

/** Not marked as the system's own write, so that the referee settles what follows from it. */
export async function imposeCondition(actor: Actor.Implementation, name: ConditionName): Promise<void> {
  await addConditions(actor, [{ id: foundry.utils.randomID(), name }], {});
}

/** Removes a condition, and those that it kept going. */
export async function liftCondition(actor: Actor.Implementation, id: string): Promise<void> {
  const parts = conditionsOf(actor).filter(({ partOf }) => partOf === id);
  await removeConditions(actor, [id, ...parts.map((part) => part.id)]);
}
