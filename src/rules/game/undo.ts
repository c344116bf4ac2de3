import { dequal } from "dequal";
import { Action } from "../../engine/action.ts";
import {
  type Change,
  type ConditionChange,
  conditionOf,
  type FieldChange,
  type ItemChange,
  itemValue,
  NUMBER_FIELDS,
  type OwnerChange,
  stands,
} from "../../engine/changes.ts";
import { RecordedDice } from "../../engine/recorded-dice.ts";
import type { Situation } from "../../engine/situation.ts";
import { transfer } from "../../engine/transfer.ts";
import type { Id } from "../../engine/values.ts";
import { fitted } from "../mechanics/bearing.ts";
import { shed } from "../mechanics/conditions.ts";
import { settle } from "../mechanics/settle.ts";
import { settleVitality, vitalityAt } from "../mechanics/vitality.ts";
import { has, type MutableCreature } from "../model/creature.ts";
import { isCarried } from "../model/item.ts";
import { type Outcome, outcomeOf } from "./resolve.ts";
import type { Rules } from "./settings.ts";

export interface Undoing {
  readonly outcome: Outcome;
  /** What has changed again since, and so was left alone. */
  readonly kept: readonly Change[];
}

function setEngaging(action: Action, engager: MutableCreature, foes: readonly Id[]): void {
  for (const foe of action.creatures([...engager.engaging, ...foes])) {
    const others = foe.engagedBy.filter((id) => id !== engager.id);
    foe.engagedBy = foes.includes(foe.id) ? [...others, engager.id] : others;
  }
  engager.engaging = foes;
}

/** Numbers reverse by difference, so that later damage survives. */
function undoField(action: Action, creature: MutableCreature, change: FieldChange): boolean {
  const number = NUMBER_FIELDS.find((field) => field === change.field);
  if (number) creature[number] += Number(change.before) - Number(change.after);
  else if (!stands(change, creature, "after")) return change.field === "memory" || stands(change, creature, "before");
  else if (change.field === "engaging") setEngaging(action, creature, change.before);
  else Object.assign(creature, { [change.field]: change.before });
  return true;
}

function undoItem(creature: MutableCreature, change: ItemChange): boolean {
  const item = creature.items.find(({ id }) => id === change.item);
  if (!item) return false;
  const now = itemValue(item, change.field);
  const isNumber = typeof now === "number";
  if (!isNumber && now !== change.after) return now === change.before;
  const value = isNumber ? now + Number(change.before) - Number(change.after) : change.before;
  creature.items = creature.items.map((other) => (other === item ? { ...item, [change.field]: value } : other));
  return true;
}

/** A condition whose clock has only run down, or a wound only partly healed, is still the one that the action began. */
function isAsLeft(creature: MutableCreature, change: ConditionChange): boolean {
  if (stands(change, creature, "after")) return true;
  const now = conditionOf(creature, change.id);
  const { before, after } = change;
  if (!now || !after || before) return false;
  const hasRunOn = !dequal(now.counted, after.counted) || now.amount !== after.amount;
  const progress = { turnsLeft: 0, counted: 0, amount: 0 };
  return hasRunOn && dequal({ ...now, ...progress }, { ...after, ...progress });
}

function undoCondition(creature: MutableCreature, change: ConditionChange, diedSince: boolean): boolean {
  const isLimb = [change.before, change.after].some((side) => side?.name === "armLost" || side?.name === "legLost");
  if (diedSince && !isLimb) return false;
  if (!isAsLeft(creature, change)) return stands(change, creature, "before");
  const others = creature.conditions.filter(({ id }) => id !== change.id);
  creature.conditions = change.before ? [...others, change.before] : others;
  return true;
}

function giveBack(
  action: Action,
  owner: MutableCreature,
  { item: id, to, becomes, before, share }: OwnerChange,
): boolean {
  const [taker] = action.creatures([to]);
  const item = taker?.items.find((candidate) => candidate.id === becomes);
  if (!taker || !item || (share && (item.quantity ?? 1) < share.count)) return false;
  transfer(action, taker, isCarried(item) ? { ...item, state: before } : item, owner, id, share?.count);
  return true;
}

/** What goes back into a hand or onto a body takes the place of whatever has been put there since. */
function makeRoomAgain(action: Action, changes: readonly Change[]): void {
  const restored = changes
    .filter((change) => change.of === "owner" || change.of === "item")
    .filter((change) => change.of === "owner" || change.field === "state" || change.field === "grip");
  for (const creature of action.creatures(restored.map(({ on }) => on))) {
    const ids = restored.filter(({ on }) => on === creature.id).map(({ item }) => item);
    creature.items = fitted(creature, ids);
  }
}

/** Death that came only of lost hit points does not outlast their return. */
function settleAgain(action: Action, creature: MutableCreature): void {
  const vitality = vitalityAt(action.rules, creature);
  const cause = creature.conditions.find(({ name }) => name === "dead")?.cause;
  if (cause === "hitPoints" ? vitality !== "dead" : cause === "dyingSave" && creature.hp >= 0) shed(creature, "dead");
  if (has(creature, "dead")) for (const name of ["disabled", "dying", "stable"] as const) shed(creature, name);
  settleVitality(action, creature, has(creature, "stable") ? "stable" : "dying");
}

/** Reverses an action's changes in the present situation. */
export function undo(rules: Rules, situation: Situation, changes: readonly Change[]): Undoing {
  const action = new Action(rules, situation, new RecordedDice([]), true);
  const diedSince = (id: Id): boolean => {
    const death = situation.creatures.get(id)?.conditions.find(({ name }) => name === "dead");
    return (
      death !== undefined &&
      !changes.some((change) => change.of === "condition" && change.on === id && change.id === death.id)
    );
  };
  const kept = changes.filter((change) => {
    const [creature] = action.creatures([change.on]);
    if (!creature) return true;
    if (change.of === "creature") return !undoField(action, creature, change);
    if (change.of === "item") return !undoItem(creature, change);
    return change.of === "owner"
      ? !giveBack(action, creature, change)
      : !undoCondition(creature, change, diedSince(change.on));
  });
  for (const change of changes) {
    const [creature] = action.creatures([change.on]);
    if (!creature || change.of !== "creature" || change.field !== "hp") continue;
    // Undoing damage that has since been healed must not leave more hit points than the creature can have.
    creature.hp = Math.min(creature.hp, Math.max(creature.maxHp, change.before));
    if (creature.hp !== change.before || diedSince(change.on) || kept.some(({ on }) => on === change.on))
      settleAgain(action, creature);
  }
  makeRoomAgain(
    action,
    changes.filter((change) => !kept.includes(change)),
  );
  settle(action, true);
  return { outcome: outcomeOf(action, "done"), kept };
}
