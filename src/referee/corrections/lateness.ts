/** What the time since an action does to the changes that it has yet to make. */
import type { Block } from "../../engine/block.ts";
import { type Change, conditionOf, isBeginning } from "../../engine/changes.ts";
import type { Clock } from "../../engine/clock.ts";
import { has, ruleOf } from "../../engine/conditions.ts";
import { RecordedDice } from "../../engine/recorded-dice.ts";
import type { Situation } from "../../engine/situation.ts";
import type { Id } from "../../engine/values.ts";
import { resolve } from "../../rules/game/resolve.ts";
import { isAdjustable, RULEBOOK } from "../../rules/game/rulebook.ts";
import type { Condition } from "../../rules/model/condition.ts";
import { COMMONER } from "../../rules/model/creature.ts";
import type { Rules } from "../../rules/model/declared.ts";
import type { GameEvent } from "../../rules/model/events.ts";
import { type Intent, namedBy } from "../../rules/model/intent.ts";
import type { Past } from "./as-it-stood.ts";

function touches({ changes }: Past, id: Id): boolean {
  return changes.some(({ on }) => on === id);
}

function hasDied(id: Id, then: Situation, now: Situation): boolean {
  const [wasDead, isDead] = [then, now].map(({ creatures }) => has(creatures.get(id) ?? COMMONER, "dead"));
  return isDead === true && !wasDead;
}

/** Less the whole rounds that have passed; null if it would be over. A clock that kills loses none, as nobody saw it run. */
function aged(condition: Condition, { clock, time }: Situation): Condition | null {
  const { name, lapses, turnsLeft, counted, deadline } = condition;
  if (ruleOf(RULEBOOK, name).grave === true || condition.later) return condition;
  if (lapses && lapses.round < (clock?.round ?? 0)) return null;
  if (deadline !== undefined && deadline <= (time ?? -Infinity)) return null;
  if (turnsLeft === undefined || !clock || counted?.combat !== clock.combat) return condition;
  const passed = Math.max(0, clock.round - 1 - counted.round);
  if (passed >= turnsLeft) return null;
  return { ...condition, turnsLeft: turnsLeft - passed, counted: { ...counted, round: counted.round + passed } };
}

function begunNow(condition: Condition, then: Situation, now: Situation): Condition {
  if (condition.deadline === undefined || then.time === undefined || now.time === undefined) return condition;
  return { ...condition, deadline: condition.deadline + now.time - then.time };
}

function litNow(change: Change, { time }: Situation): Change {
  const isLighting = change.of === "item" && change.field === "litAt" && change.after !== null;
  return isLighting && time !== undefined ? { ...change, after: Math.floor(time) } : change;
}

function endedWithCombat({ name, lapses, untilCombatEnds }: Condition, then: Clock | null, now: Clock | null): boolean {
  if (!then || then.combat === now?.combat) return false;
  return Boolean(lapses ?? untilCombatEnds ?? ruleOf(RULEBOOK, name).endsOn?.includes("combatEnd"));
}

/** The changes that are still worth making. On one whom the card has not touched before, a clock starts whole. */
export function stillDue(made: readonly Change[], past: Past, then: Situation, now: Situation): Change[] {
  return made.flatMap((change): Change | [] => {
    const creature = now.creatures.get(change.on);
    if (change.of === "creature" && change.field === "hp") return change;
    if (!creature || (change.of === "item" && !creature.items.some(({ id }) => id === change.item))) return [];
    const isUntouched = !touches(past, change.on);
    if (change.of === "creature" && change.field === "at" && isUntouched && hasDied(change.on, then, now)) return [];
    if (!isBeginning(change)) return isUntouched ? litNow(change, now) : change;
    if (endedWithCombat(change.after, then.clock, now.clock)) return [];
    const after = isUntouched ? begunNow(change.after, then, now) : aged(change.after, now);
    return after ? { ...change, after } : [];
  });
}

/** A card needs only that somebody whom it is aimed at is still there. */
export function goneBlock(intent: Intent, now: Situation): Block | null {
  const named = namedBy(intent);
  const others = "by" in intent ? named.slice(1) : named;
  const aimedAt = others.length ? others : named;
  const [first] = aimedAt;
  return first && !aimedAt.some((id) => now.creatures.has(id)) ? { reason: "gone", on: first, final: true } : null;
}

/** What is no blow, such as giving or spending CON, is done again only if it could be done now. */
export function staleBlock(rules: Rules, { reading, changes }: Past, intent: Intent, now: Situation): Block | null {
  if (changes.length || reading.partial || isAdjustable(intent) || RULEBOOK.intentRules[intent.do].awaitsApply)
    return null;
  const trial = resolve(rules, now, { ...intent, override: true }, new RecordedDice([]));
  return trial.status === "blocked" && trial.block.reason !== "gone" ? trial.block : null;
}

function isDyingSave(event: GameEvent): boolean {
  return "reason" in event && (event.reason === "dying" || event.reason === "stabilize");
}

/** Why something that the card has yet to do has lost its point: a spell cast since, or a patient past help or need. */
export function pointlessBlock(
  intent: Intent,
  past: Past,
  now: Situation,
  events: readonly GameEvent[],
  made: readonly Change[],
): Block | null {
  for (const event of events) {
    const { on } = event;
    const creature = now.creatures.get(on);
    const due = made.filter((change) => change.on === on);
    if (!creature || !due.length) continue;
    const isUntouched = !touches(past, on);
    const isYetToLand = isUntouched && past.reading.struck?.includes(on);
    if (event.type === "healed" && isYetToLand && has(creature, "dead") && !intent.override)
      return { reason: "targetDead", on, other: on };
    if (isDyingSave(event) && intent.do !== "spendCon" && isUntouched && !has(creature, "dying"))
      return { reason: "notDying", on, other: on, final: true };
    const isCastAlready = (change: Change): boolean =>
      change.of === "condition" && change.before?.name === "casting" && !conditionOf(creature, change.id);
    if (event.type === "spellResolved" && due.some(isCastAlready)) return { reason: "nothingToDo", on, final: true };
  }
  return null;
}
