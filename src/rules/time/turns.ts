import { finishSpell } from "../actions/spells.ts";
import { amend, end, endAll } from "../base/conditions.ts";
import { settle } from "../base/settle.ts";
import { die } from "../base/vitality.ts";
import type { Fight } from "../fight.ts";
import type { Condition } from "../model/condition.ts";
import { type Creature, type Fighter } from "../model/creature.ts";
import type { Result } from "../model/events.ts";
import type { IntentOf } from "../model/intent.ts";
import type { Clock } from "../model/situation.ts";
import { hasReached, type Id, type Moment } from "../model/values.ts";
import { bleed } from "../packets/critical-table.ts";
import { clingToLife } from "../packets/dying.ts";

function clockOf(fight: Fight): Clock {
  return fight.clock ?? fight.refuse({ reason: "noCombat", on: "" });
}

/** Whether a turn's start or end can do anything to the creature, or by it. */
export function hasTurnBusiness(creature: Creature): boolean {
  return creature.conditions.length > 0 || creature.turningLevel > 0;
}

export function startTurn(fight: Fight, { by, adjust }: Omit<IntentOf<"startTurn">, "do">): Result {
  const creature = fight.fighter(by);
  endAll(fight, creature, "charging");
  clingToLife(fight, creature);
  if (fight.packets.spellsResolve === "nextTurn") finishSpell(fight, creature, adjust);
  return "done";
}

function countTurn(fight: Fight, on: Fighter, { id, name, turnsLeft, counted }: Condition): void {
  const { combat, round } = clockOf(fight);
  if (turnsLeft === undefined || hasReached(counted, { combat, round })) return;
  if (!on.conditions.some((condition) => condition.id === id)) return;
  // A mortal wound stays at 0 until the round ends, so that a spell can still close it.
  if (turnsLeft > 1 || (name === "mortalWound" && turnsLeft))
    amend(on, id, { turnsLeft: turnsLeft - 1, counted: { combat, round } });
  else if (name !== "mortalWound") {
    end(fight, on, id);
    if (name === "bleeding") bleed(fight, on);
  }
}

/** The undead that each cleric holds at bay. */
type Held = ReadonlyMap<Id | undefined, ReadonlySet<Id>>;

function heldAtBay(fight: Fight): Held {
  const held = new Map<Id | undefined, Set<Id>>();
  for (const { id, conditions } of fight.everyone())
    for (const { name, other } of conditions)
      if (name === "heldAtBay") held.set(other, (held.get(other) ?? new Set<Id>()).add(id));
  return held;
}

/** Settles only those concerned since an earlier event, or a round would cost the square of its creatures. */
function settleSince(fight: Fight, told: number): void {
  if (fight.events.length > told)
    settle(fight, false, new Set(fight.events.slice(told).flatMap(({ on }) => fight.touched.get(on) ?? [])));
}

/** A creature's clocks run on its own turns; but undead are held at bay on their cleric's. */
export function endTurn(fight: Fight, { by }: { by: Id }, held?: Held): Result {
  const creature = fight.fighter(by);
  for (const condition of creature.conditions) {
    const onClericsTurns = condition.name === "heldAtBay" && fight.clock?.combatants.includes(condition.other ?? "");
    if (!onClericsTurns) countTurn(fight, creature, condition);
  }
  if (creature.turningLevel <= 0) return "done";
  for (const id of (held ?? heldAtBay(fight)).get(by) ?? []) {
    for (const hold of fight.peek(id)?.conditions ?? [])
      if (hold.name === "heldAtBay" && hold.other === by) countTurn(fight, fight.fighter(id), hold);
  }
  return "done";
}

/** A round that ends late, because a question held it up, leaves alone what belongs to a later one. */
function isDue(moment: Moment | undefined, { combat, round }: Clock): boolean {
  return moment?.combat !== combat || moment.round <= round;
}

/** Spells resolve; then mortal wounds kill; then what lasts the round lapses. */
export function endRound(fight: Fight, { adjust }: Omit<IntentOf<"endRound">, "do"> = {}): Result {
  const clock = (fight.clock = { ...clockOf(fight), begun: clockOf(fight).combatants });
  const present = (): Creature[] => fight.everyone().filter(({ conditions }) => conditions.length);
  for (const { id } of fight.packets.spellsResolve === "endOfRound" ? present() : []) {
    if (!fight.peek(id)?.conditions.some(({ name, lapses }) => name === "casting" && isDue(lapses, clock))) continue;
    const told = fight.events.length;
    finishSpell(fight, fight.fighter(id), adjust);
    settleSince(fight, told);
  }
  for (const creature of present()) {
    for (const { id, name, turnsLeft, counted, lapses } of creature.conditions) {
      if (name === "mortalWound" && turnsLeft === 0 && isDue(counted, clock))
        die(fight, fight.fighter(creature.id), "wound");
      else if (lapses && name !== "casting" && isDue(lapses, clock)) end(fight, fight.fighter(creature.id), id);
    }
  }
  return "done";
}

/** Each of them in order starts and ends a turn, and the round ends. */
export function wholeRound(fight: Fight, who: readonly Id[]): Result {
  const begun: Id[] = [];
  const held = heldAtBay(fight);
  fight.clock = { ...clockOf(fight), begun };
  for (const by of who.filter((id) => fight.peek(id))) {
    const told = fight.events.length;
    begun.push(by);
    startTurn(fight, { by });
    endTurn(fight, { by }, held);
    settleSince(fight, told);
  }
  return endRound(fight);
}
