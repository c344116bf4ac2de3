import { has } from "../../engine/conditions.ts";
import { idsOf } from "../../engine/lists.ts";
import { RULEBOOK } from "../../rules/game/rulebook.ts";
import { rerollsEachRound } from "../../rules/mechanics/initiative.ts";
import { byInitiative } from "../../rules/mechanics/turn-order.ts";
import type { Creature } from "../../rules/model/creature.ts";
import { isRunning } from "../../rules/time/aftermath.ts";
import { needsRoundEnd, needsTurnEnd, needsTurnStart } from "../../rules/time/upkeep.ts";
import type { Arena, Combatant } from "./arena.ts";
import { MOST_ROUNDS } from "./encounter.ts";
import type { Tactics } from "./tactics.ts";

/** The first two are both victories. */
export const ENDINGS = ["slaughter", "foesRouted", "routed", "unfinished", "wipeOut"] as const;
export type Ending = (typeof ENDINGS)[number];

function hasLeft(creature: Creature): boolean {
  return has(creature, "dead") || (has(creature, "fled") && !creature.conditions.some(isRunning));
}

/** The dead and the fled leave the tracker's order. */
function rollInitiative(arena: Arena): Combatant[] {
  const order = arena.combatants.filter(({ standing, creature }) => standing || !hasLeft(creature));
  const everyone = arena.clock.combatants;
  const who = (arena.clock.combatants = idsOf(order));
  // The lots for ties are drawn from the action's id, so no two fights may share one.
  arena.play({ do: "initiative", who, again: true }, `${arena.serial}.${arena.clock.round}`);
  arena.clock.combatants = everyone;
  return order.sort((a, b) => byInitiative(a.creature, b.creature));
}

/** Spells go off in the tracker's order, and one may spoil the next. */
function endRound(arena: Arena, order: readonly Combatant[]): void {
  const { clock } = arena;
  const everyone = clock.combatants;
  if (order.some(({ creature }) => has(creature, "casting")))
    clock.combatants = [...new Set([...order.map(({ id }) => id), ...everyone])];
  arena.play({ do: "endRound" });
  clock.combatants = everyone;
}

export function playRound(arena: Arena, order: readonly Combatant[], act: (actor: Combatant) => void): void {
  for (const actor of order) {
    const { id, creature } = actor;
    arena.clock.begun.push(id);
    if (!hasLeft(creature) && needsTurnStart(RULEBOOK, creature)) arena.play({ do: "startTurn", by: id });
    act(actor);
    if (needsTurnEnd(creature) && !hasLeft(creature)) arena.play({ do: "endTurn", by: id });
  }
  if (order.some(awaitsRoundEnd)) endRound(arena, order);
}

function awaitsRoundEnd({ creature }: Combatant): boolean {
  return creature.conditions.length > 0 && !hasLeft(creature) && needsRoundEnd(RULEBOOK, creature);
}

function endingOf({ standing, combatants }: Arena): Ending {
  if (standing.party.length && standing.foes.length) return "unfinished";
  const losers = standing.party.length ? "foes" : "party";
  const someFled = combatants.some(({ side, broke }) => side === losers && broke);
  if (losers === "foes") return someFled ? "foesRouted" : "slaughter";
  return someFled ? "routed" : "wipeOut";
}

/** Plays rounds until one side has nobody standing, or until the last round allowed. */
export function playFight(arena: Arena, tactics: Tactics): Ending {
  let order: Combatant[] = [];
  let ending: Ending | undefined;
  const act = (actor: Combatant): void => {
    if (!ending && !arena.isDecided) tactics.act(arena, actor);
    // A victor who bleeds to death as the round ends has still won.
    if (arena.isDecided) ending ??= endingOf(arena);
  };
  while (!ending && !arena.isDecided && arena.clock.round < MOST_ROUNDS) {
    arena.beginRound();
    if (!order.length || rerollsEachRound(arena.rules)) order = rollInitiative(arena);
    playRound(arena, order, act);
  }
  return ending ?? endingOf(arena);
}
