/** What follows a fight, so that a death just after it counts. */
import { ruleOf } from "../../engine/conditions.ts";
import { RULEBOOK } from "../../rules/game/rulebook.ts";
import type { Condition } from "../../rules/model/condition.ts";
import { isRunning } from "../../rules/time/aftermath.ts";
import type { Arena, Combatant } from "./arena.ts";
import { needsMoreThanFirstAid } from "./care.ts";
import { MOST_ROUNDS } from "./encounter.ts";
import { playRound } from "./fight.ts";
import type { Tactics } from "./tactics.ts";

function mayKillSoon(condition: Condition): boolean {
  return isRunning(condition) && (condition.each !== undefined || ruleOf(RULEBOOK, condition.name).grave === true);
}

function isFailing({ side, creature }: Combatant): boolean {
  return side === "party" && creature.conditions.some(mayKillSoon);
}

function needsHelp({ side, creature }: Combatant): boolean {
  return side === "party" && needsMoreThanFirstAid(creature);
}

/** Runs the party's short clocks out, while those standing save whom they can. */
export function playAftermath(arena: Arena, tactics: Tactics): void {
  let mayHelp = arena.combatants.some(needsHelp);
  if (!mayHelp && !arena.combatants.some(isFailing)) return;
  const party = arena.combatants.filter(({ side }) => side === "party");
  const help = (actor: Combatant): void => {
    if (tactics.saveLife(arena, actor)) mayHelp = true;
  };
  for (let left = MOST_ROUNDS; left > 0 && ((mayHelp && party.some(needsHelp)) || party.some(isFailing)); left--) {
    mayHelp = false;
    arena.beginRound();
    playRound(arena, party, help);
  }
}

/** A slow poison that nobody could cure does what it will within the day. */
export function passTheDay(arena: Arena): void {
  for (const { id, side, creature } of arena.combatants)
    if (side === "party" && creature.conditions.some(({ later }) => later)) arena.play({ do: "rest", by: id });
}
