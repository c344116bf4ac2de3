import type { Action } from "../../engine/action.ts";
import type { Clock } from "../../engine/situation.ts";
import { hasReached, type Id, type Moment } from "../../engine/values.ts";
import { finishSpell } from "../actions/spells.ts";
import { amend, end, endAll } from "../mechanics/conditions.ts";
import { settle } from "../mechanics/settle.ts";
import { die } from "../mechanics/vitality.ts";
import type { Condition } from "../model/condition.ts";
import type { Creature, MutableCreature } from "../model/creature.ts";
import type { Result } from "../model/events.ts";
import type { IntentOf } from "../model/intent.ts";
import { bleed } from "../packets/critical-table.ts";
import { clingToLife } from "../packets/dying.ts";

function clockOf(action: Action): Clock {
  return action.clock ?? action.refuse({ reason: "noCombat", on: "" });
}

/** Whether a turn's start or end can do anything to the creature, or by it. */
export function hasTurnBusiness(creature: Creature): boolean {
  return creature.conditions.length > 0 || creature.turningLevel > 0;
}

export function startTurn(action: Action, { by, adjust }: Omit<IntentOf<"startTurn">, "do">): Result {
  const creature = action.creature(by);
  endAll(action, creature, "charging");
  clingToLife(action, creature);
  if (action.rules.spellsResolve === "nextTurn") finishSpell(action, creature, adjust);
  return "done";
}

function countTurn(action: Action, on: MutableCreature, { id, name, turnsLeft, counted }: Condition): void {
  const { combat, round } = clockOf(action);
  if (turnsLeft === undefined || hasReached(counted, { combat, round })) return;
  if (!on.conditions.some((condition) => condition.id === id)) return;
  // A mortal wound stays at 0 until the round ends, so that a spell can still close it.
  if (turnsLeft > 1 || (name === "mortalWound" && turnsLeft))
    amend(on, id, { turnsLeft: turnsLeft - 1, counted: { combat, round } });
  else if (name !== "mortalWound") {
    end(action, on, id);
    if (name === "bleeding") bleed(action, on);
  }
}

/** The undead that each cleric holds at bay. */
type Held = ReadonlyMap<Id | undefined, ReadonlySet<Id>>;

function heldAtBay(action: Action): Held {
  const held = new Map<Id | undefined, Set<Id>>();
  for (const { id, conditions } of action.everyone())
    for (const { name, other } of conditions)
      if (name === "heldAtBay") held.set(other, (held.get(other) ?? new Set<Id>()).add(id));
  return held;
}

/** Settles only those concerned since an earlier event, or a round would cost the square of its creatures. */
function settleSince(action: Action, told: number): void {
  if (action.events.length > told)
    settle(action, false, new Set(action.events.slice(told).flatMap(({ on }) => action.touched.get(on) ?? [])));
}

/** A creature's clocks run on its own turns; but undead are held at bay on their cleric's. */
export function endTurn(action: Action, { by }: { by: Id }, held?: Held): Result {
  const creature = action.creature(by);
  for (const condition of creature.conditions) {
    const onClericsTurns = condition.name === "heldAtBay" && action.clock?.combatants.includes(condition.other ?? "");
    if (!onClericsTurns) countTurn(action, creature, condition);
  }
  if (creature.turningLevel <= 0) return "done";
  for (const id of (held ?? heldAtBay(action)).get(by) ?? []) {
    for (const hold of action.peek(id)?.conditions ?? [])
      if (hold.name === "heldAtBay" && hold.other === by) countTurn(action, action.creature(id), hold);
  }
  return "done";
}

/** A round that ends late, because a question held it up, leaves alone what belongs to a later one. */
function isDue(moment: Moment | undefined, { combat, round }: Clock): boolean {
  return moment?.combat !== combat || moment.round <= round;
}

/** Spells resolve; then mortal wounds kill; then what lasts the round lapses. */
export function endRound(action: Action, { adjust }: Omit<IntentOf<"endRound">, "do"> = {}): Result {
  const clock = (action.clock = { ...clockOf(action), begun: clockOf(action).combatants });
  const present = (): Creature[] => action.everyone().filter(({ conditions }) => conditions.length);
  for (const { id } of action.rules.spellsResolve === "endOfRound" ? present() : []) {
    if (!action.peek(id)?.conditions.some(({ name, lapses }) => name === "casting" && isDue(lapses, clock))) continue;
    const told = action.events.length;
    finishSpell(action, action.creature(id), adjust);
    settleSince(action, told);
  }
  for (const creature of present()) {
    for (const { id, name, turnsLeft, counted, lapses } of creature.conditions) {
      if (name === "mortalWound" && turnsLeft === 0 && isDue(counted, clock))
        die(action, action.creature(creature.id), "wound");
      else if (lapses && name !== "casting" && isDue(lapses, clock)) end(action, action.creature(creature.id), id);
    }
  }
  return "done";
}

/** Each of them in order starts and ends a turn, and the round ends. */
export function wholeRound(action: Action, who: readonly Id[]): Result {
  const begun: Id[] = [];
  const held = heldAtBay(action);
  action.clock = { ...clockOf(action), begun };
  for (const by of who.filter((id) => action.peek(id))) {
    const told = action.events.length;
    begun.push(by);
    startTurn(action, { by });
    endTurn(action, { by }, held);
    settleSince(action, told);
  }
  return endRound(action);
}
