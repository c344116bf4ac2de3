/** What the time since an action does to the changes that it has yet to make. */
import type { Block } from "../../engine/block.ts";
import { type Change, conditionOf, isBeginning } from "../../engine/changes.ts";
import type { Clock } from "../../engine/clock.ts";
import { has, ruleOf } from "../../engine/conditions.ts";
import type { Outcome } from "../../engine/outcome.ts";
import { RecordedDice } from "../../engine/recorded-dice.ts";
import type { Situation } from "../../engine/situation.ts";
import type { Revision } from "../../engine/undo.ts";
import type { Id } from "../../engine/values.ts";
import { resolve } from "../../rules/game/resolve.ts";
import { isAdjustable, RULEBOOK } from "../../rules/game/rulebook.ts";
import type { Condition } from "../../rules/model/condition.ts";
import type { Rules } from "../../rules/model/declared.ts";
import { type Intent, namedBy } from "../../rules/model/intent.ts";
import type { Past } from "./as-it-stood.ts";

/** Less the whole rounds that have passed; null if it would be over. A clock that kills loses none, as nobody saw it run. */
function aged(condition: Condition, { clock, time }: Situation): Condition | null {
  const { name, lapses, turnsLeft, counted, deadline } = condition;
  if (ruleOf(RULEBOOK, name).grave) return condition;
  if (lapses && lapses.round < (clock?.round ?? 0)) return null;
  if (deadline !== undefined && deadline <= (time ?? -Infinity)) return null;
  if (turnsLeft === undefined || !clock || counted?.combat !== clock.combat) return condition;
  const passed = Math.max(0, clock.round - 1 - counted.round);
  if (passed >= turnsLeft) return null;
  return { ...condition, turnsLeft: turnsLeft - passed, counted: { ...counted, round: counted.round + passed } };
}

function endedWithCombat({ name, lapses, untilCombatEnds }: Condition, then: Clock | null, now: Clock | null): boolean {
  if (!then || then.combat === now?.combat) return false;
  return Boolean(lapses ?? untilCombatEnds ?? ruleOf(RULEBOOK, name).endsOn?.includes("combatEnd"));
}

/** The changes that are still worth making. On one whom the card has not touched before, a clock starts whole. */
export function stillDue({ undone, made }: Revision, { reading, changes }: Past, now: Situation): Change[] {
  const isKilledByIt = (id: Id): boolean =>
    undone.some((change) => change.on === id && isBeginning(change) && change.after.name === "dead");
  return made.flatMap((change): Change | [] => {
    const creature = now.creatures.get(change.on);
    if (change.of === "creature" && change.field === "hp") return change;
    if (!creature || (change.of === "item" && !creature.items.some(({ id }) => id === change.item))) return [];
    if (change.of === "creature" && change.field === "at" && has(creature, "dead") && !isKilledByIt(change.on))
      return [];
    if (!isBeginning(change)) return change;
    if (endedWithCombat(change.after, reading.clock, now.clock)) return [];
    const after = changes.some(({ on }) => on === change.on) ? aged(change.after, now) : change.after;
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

/** Why something that the card has yet to do has lost its point: a spell cast since, or a patient past help or need. */
export function pointlessBlock(
  intent: Intent,
  past: Past,
  now: Situation,
  outcome: Outcome,
  made: readonly Change[],
): Block | null {
  const isUntouched = (id: Id): boolean => !past.changes.some(({ on }) => on === id);
  const healed = outcome.events.filter(({ type }) => type === "healed");
  const isPastHelp = ({ on }: { on: Id }): boolean => {
    const patient = now.creatures.get(on);
    return isUntouched(on) && patient !== undefined && has(patient, "dead") && made.some((change) => change.on === on);
  };
  const corpse = intent.override ? undefined : healed.find(isPastHelp);
  if (corpse) return { reason: "targetDead", on: corpse.on, other: corpse.on };

  for (const event of outcome.events) {
    const creature = now.creatures.get(event.on);
    if (!creature) continue;
    const isSave =
      (event.type === "saveRolled" && event.reason === "dying") ||
      (event.type === "rolled" && event.reason === "stabilize");
    if (isSave && intent.do !== "spendCon" && isUntouched(event.on) && !has(creature, "dying"))
      return { reason: "notDying", on: event.on, other: event.on, final: true };
    const isCast = (change: Change): boolean =>
      change.on === event.on &&
      change.of === "condition" &&
      change.before?.name === "casting" &&
      !conditionOf(creature, change.id);
    if (event.type === "spellResolved" && made.some(isCast))
      return { reason: "nothingToDo", on: event.on, final: true };
  }
  return null;
}
