import type { OddsQuery } from "../../src/forecast/odds/query.ts";
import { queryOf } from "../../src/forecast/odds/scenario.ts";
import type { Creature } from "../../src/rules/model/creature.ts";
import { varied } from "../rules/bout.ts";

export function duel(rules: object, a: object = {}, b: object = {}) {
  return { name: "duel", rules, creatures: { a, b }, steps: [{ do: "attack", by: "a", target: "b" }] };
}

/** For what a scenario's short form cannot say. */
export function altered(scenario: object, id: string, change: (creature: Creature) => Partial<Creature>): OddsQuery {
  const action = queryOf(scenario);
  const creatures = new Map(
    [...action.situation.creatures].map(([key, one]) => [key, key === id ? varied(change(one), one) : one]),
  );
  return { ...action, situation: { ...action.situation, creatures } };
}
