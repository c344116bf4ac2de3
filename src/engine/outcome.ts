import type { Action, Transfer } from "./action.ts";
import type { Block } from "./block.ts";
import type { Need } from "./dice.ts";
import type { GoodsChange } from "./goods-change.ts";
import type { Situation } from "./situation.ts";
import type { Id } from "./values.ts";
import type { Creature, GameEvent, Keeping, Result } from "./vocabulary.ts";

export interface Outcome {
  readonly status: "resolved";
  readonly result: Result;
  readonly events: readonly GameEvent[];
  /** Every creature that the action touched, as it left them. */
  readonly creatures: ReadonlyMap<Id, Creature>;
  readonly transfers: readonly Transfer[];
  readonly goods: readonly GoodsChange[];
  readonly keeping?: Keeping | undefined;
}

export type Resolution =
  | Outcome
  | { readonly status: "blocked"; readonly block: Block }
  /** `events` and `creatures` are as far as it got. Get what is needed, and resolve again from the start. */
  | ({ readonly status: "waiting"; readonly need: Need } & Pick<Outcome, "events" | "creatures" | "keeping">);

export function creaturesOf({ drafts }: Action): Map<Id, Creature> {
  const creatures = new Map<Id, Creature>();
  for (const { creature } of drafts.touched) creatures.set(creature.id, creature);
  return creatures;
}

export function outcomeOf(action: Action, result: Result): Outcome {
  const { events, transfers, goods, keeping } = action;
  return { status: "resolved", result, events, creatures: creaturesOf(action), transfers, goods, keeping };
}

/** The situation that an outcome leaves. */
export function situationAfter(situation: Situation, outcome: Outcome): Situation {
  return { ...situation, creatures: new Map([...situation.creatures, ...outcome.creatures]) };
}
