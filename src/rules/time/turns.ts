import type { Action } from "../../engine/action.ts";
import { endOn, has, ruleOf } from "../../engine/conditions.ts";
import { clockOf, countTurn, endOverdue, isDue, lapse } from "../../engine/expiry.ts";
import type { Id } from "../../engine/values.ts";
import { comeDue, suffer } from "../abilities/lingering.ts";
import { setOffByTurn } from "../abilities/auras.ts";
import { finishSpell } from "../actions/spells.ts";
import { regenerate } from "../combat/regenerate.ts";
import { settle } from "../combat/settle.ts";
import { burnLights } from "../light/burning.ts";
import type { Creature } from "../model/creature.ts";
import type { Result } from "../model/events.ts";
import type { Adjustment, IntentOf } from "../model/intent.ts";
import { bleedOut, succumb } from "../packets/critical-table/bleeding.ts";
import { clingToLife } from "../packets/dying/dying.ts";
import { countHolds, endSpentHolds, type Held, heldAtBay } from "../packets/turn-undead/held-at-bay.ts";
import { awaitsTurn } from "./upkeep.ts";

export function startTurn(action: Action, { by, adjust }: Omit<IntentOf<"startTurn">, "do">): Result {
  const creature = action.creature(by);
  const before = creature.conditions;
  endOverdue(action, creature);
  comeDue(action, creature, before);
  burnLights(action, creature);
  endOn(action, creature, "turnStart");
  regenerate(action, creature);
  suffer(action, creature, adjust);
  setOffByTurn(action, creature, adjust);
  clingToLife(action, creature);
  if (action.rules.spellsResolve === "nextTurn") finishSpell(action, creature, adjust);
  return "done";
}

/** Settles only those concerned since an earlier event, or a round would cost the square of its creatures. */
function settleSince(action: Action, told: number): void {
  if (action.events.length > told)
    settle(action, false, [...new Set(action.events.slice(told).flatMap(({ on }) => action.drafts.find(on) ?? []))]);
}

/** A creature's clocks run on its own turns, but for those that another in the combat keeps going. */
export function endTurn(action: Action, { by }: { by: Id }, held?: Held): Result {
  const creature = action.creature(by);
  for (const condition of creature.conditions) {
    const isOthers =
      ruleOf(action, condition.name).countedByOther && action.clock?.combatants.includes(condition.other ?? "");
    if (isOthers || !countTurn(action, creature, condition)) continue;
    bleedOut(action, creature, condition);
    comeDue(action, creature, [condition]);
  }
  endSpentHolds(action, creature);
  countHolds(action, creature, held);
  return "done";
}

function wholeTurn(action: Action, by: Id, held: Held): void {
  const told = action.events.length;
  startTurn(action, { by });
  endTurn(action, { by }, held);
  settleSince(action, told);
}

function afflicted(action: Action): Creature[] {
  return action.everyone().filter(({ conditions }) => conditions.length);
}

/** In the tracker's order, and then any who are not in it. */
function casters(action: Action): Set<Id> {
  const ids = afflicted(action).flatMap((creature) => (has(creature, "casting") ? creature.id : []));
  return new Set(ids.length > 1 ? [...clockOf(action).combatants.filter((id) => ids.includes(id)), ...ids] : ids);
}

function finishSpells(action: Action, adjust?: Adjustment): void {
  const clock = (action.clock = { ...clockOf(action), begun: clockOf(action).combatants });
  for (const id of action.rules.spellsResolve === "endOfRound" ? casters(action) : []) {
    if (!action.peek(id)?.conditions.some(({ name, lapses }) => name === "casting" && isDue(lapses, clock))) continue;
    const told = action.events.length;
    finishSpell(action, action.creature(id), adjust);
    settleSince(action, told);
  }
}

/** Those whom the tracker gives no turn take one now, if anything of theirs waits for it. */
function playBystanders(action: Action, played: readonly Id[] = []): void {
  const waiting = action.everyone().filter((creature) => awaitsTurn(action, creature));
  if (!waiting.length) return;
  const clock = clockOf(action);
  const listed = new Set([...clock.combatants, ...played]);
  const bystanders = waiting.flatMap(({ id }) => (listed.has(id) ? [] : id));
  if (!bystanders.length) return;
  const held = heldAtBay(action);
  action.clock = { ...clock, begun: [...clock.begun, ...bystanders] };
  for (const by of bystanders) wholeTurn(action, by, held);
}

function closeRound(action: Action): Result {
  for (const { id, conditions } of afflicted(action)) {
    for (const condition of conditions) {
      succumb(action, id, condition);
      lapse(action, id, condition);
    }
  }
  return "done";
}

/** Spells resolve; then bystanders have their turns; then mortal wounds kill, and what lasts the round lapses. */
export function endRound(action: Action, { adjust }: Omit<IntentOf<"endRound">, "do">): Result {
  finishSpells(action, adjust);
  playBystanders(action);
  return closeRound(action);
}

/** Each of them in order starts and ends a turn, and the round ends. */
export function wholeRound(action: Action, who: readonly Id[], turnsFor: "all" | "onlyThey" = "all"): Result {
  const begun: Id[] = [];
  const held = heldAtBay(action);
  action.clock = { ...clockOf(action), begun };
  for (const by of who.filter((id) => action.peek(id))) {
    begun.push(by);
    wholeTurn(action, by, held);
  }
  finishSpells(action);
  if (turnsFor === "all") playBystanders(action, who);
  return closeRound(action);
}
