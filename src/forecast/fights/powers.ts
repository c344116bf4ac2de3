/** Whatever a creature can do besides strike, read from its abilities' data. */
import { isConditionName, ruleOf } from "../../engine/conditions.ts";
import type { Id } from "../../engine/values.ts";
import { isOnWrongSide } from "../../rules/abilities/aim.ts";
import { costBlock, usesLeft } from "../../rules/abilities/cost.ts";
import { feetOf } from "../../rules/abilities/targets.ts";
import { abilityIn } from "../../rules/abilities/ability-in.ts";
import { usableOf } from "../../rules/abilities/usable.ts";
import { RULEBOOK } from "../../rules/game/rulebook.ts";
import {
  type Ability,
  type Area,
  costOf,
  type Effect,
  effectsOf,
  formulasOf,
  takesOf,
} from "../../rules/model/ability.ts";
import { COMMONER, type Creature } from "../../rules/model/creature.ts";
import type { Rules } from "../../rules/model/declared.ts";
import type { Intent } from "../../rules/model/intent.ts";
import { isCarried, type Item } from "../../rules/model/item.ts";
import { TURNING_FEET } from "../../rules/packets/turn-undead/area.ts";
import { isUnrollable, putsOut } from "./encounter.ts";

/** An area catches one creature for this many feet of the side of a square as large. */
export const FEET_EACH = 8;

export interface Power {
  /** Null for turning. */
  readonly source: { readonly item: Item; readonly nth: number; readonly ability: Ability } | null;
  readonly feet: number;
  /** The most that it can be aimed at. */
  readonly catches: number;
  /** The rules share it out among its targets, so that it does less to each of many. */
  readonly isShared: boolean;
  /** It uses something up. */
  readonly isCostly: boolean;
  /** It is tried on a creature only once in a fight, or it would be tried for ever. */
  readonly onceEach: boolean;
  /** What it does follows from its user's hit points. */
  readonly wanes: boolean;
  readonly isForSelf: boolean;
  /** What its data allows. Trials say whether it does. */
  readonly mayHarm: boolean;
  readonly mayAid: boolean;
  readonly mayMend: boolean;
}

/** On neither side of any encounter, and not neutral. */
const SOME_FOE = COMMONER;

function caughtBy(squareFeet: number): number {
  return Math.max(1, Math.round(Math.sqrt(squareFeet) / FEET_EACH));
}

function squareFeetOf({ shape, size, width = shape === "cone" ? size : 5 }: Area): number {
  return shape === "circle" ? Math.PI * size ** 2 : (size * width) / (shape === "cone" ? 2 : 1);
}

const TURNING = {
  source: null,
  feet: TURNING_FEET,
  catches: caughtBy(squareFeetOf({ shape: "circle", size: TURNING_FEET }) / 2),
  isShared: false,
  onceEach: true,
  wanes: false,
  isForSelf: false,
  mayHarm: true,
  mayAid: false,
  mayMend: false,
} as const;

/** Why no tactics could use that ability of the item; null if some could. */
export function obstacleTo(
  owner: Creature,
  item: Item,
  ability: Ability,
): "described" | "formula" | "forTheGm" | "notReady" | null {
  if (!ability.effects.length) return "described";
  if (formulasOf(ability).some(isUnrollable)) return "formula";
  const followsOn = !costOf(ability) && usableOf(item).some(([, other]) => costOf(other) > 0);
  if (followsOn || (takesOf(ability) === "many" && !ability.area && !ability.budget && item.type !== "potion"))
    return "forTheGm";
  const isOutOfUse =
    isCarried(item) &&
    (item.state === "broken" ||
      item.state === "dropped" ||
      (item.state === "stowed" && item.type !== "gear" && item.type !== "weapon"));
  return isOutOfUse || costBlock(owner, item, ability) ? "notReady" : null;
}

/** Healing, or a cure for what kills or puts out of the fight. Nobody stops to cure less. */
function mends(effect: Effect): boolean {
  if (effect.type !== "cure") return effect.type === "healing";
  const isGrave = (name: string): boolean =>
    isConditionName(RULEBOOK, name) && (name === "poisoned" || name === "diseased" || putsOut({ id: name, name }, ""));
  return effect.nature !== undefined || effect.conditions?.some(isGrave) === true;
}

function powerOf(owner: Creature, item: Item, nth: number, ability: Ability): Power {
  const { area, budget, sides, effects } = ability;
  const isPotion = item.type === "potion";
  const isForSelf = isPotion || takesOf(ability) === "self";
  const isCostly = costOf(ability) > 0 && usesLeft(item) < Infinity;
  const conditions = effectsOf(ability, "condition").map(({ condition }) => condition);
  // What ends with its bearer's first blow is no help to one who means to fight.
  const isFleeting = conditions.some(
    (name) => isConditionName(RULEBOOK, name) && ruleOf(RULEBOOK, name).endsOn?.includes("attack"),
  );
  const isSingle = isForSelf || takesOf(ability) === "one";
  return {
    source: { item, nth, ability },
    feet: feetOf(ability, owner),
    catches: isSingle ? 1 : area ? caughtBy(squareFeetOf(area)) : budget ? Infinity : 1,
    isShared: budget !== undefined || takesOf(ability) === "spread",
    isCostly,
    onceEach: !isCostly && !effectsOf(ability, "damage").length,
    wanes: formulasOf(ability).some((formula) => /@hp\b/i.test(formula)),
    isForSelf,
    mayHarm: !isForSelf && sides !== "friends" && !isOnWrongSide(RULEBOOK, ability, owner, SOME_FOE),
    mayAid: conditions.length > 0 && !isFleeting && sides !== "foes" && !isOnWrongSide(RULEBOOK, ability, owner, owner),
    mayMend: sides !== "foes" && effects.some(mends),
  };
}

export function powersOf(rules: Rules, owner: Creature): Power[] {
  const powers = owner.items.flatMap((item) =>
    usableOf(item).flatMap(([nth]) => {
      const ability = abilityIn(item, nth);
      return ability && !obstacleTo(owner, item, ability) ? powerOf(owner, item, nth, ability) : [];
    }),
  );
  const { turningLevel, turningsPerDay } = owner.profile;
  return rules.turnUndead && turningLevel > 0 ? [{ ...TURNING, isCostly: turningsPerDay !== null }, ...powers] : powers;
}

export function intentOf({ source }: Power, by: Id, targets: readonly Id[]): Intent {
  return source
    ? { do: "use", by, item: source.item.id, ability: source.nth, targets }
    : { do: "turnUndead", by, mode: "turn", targets };
}

/** Whether it can still be paid for. The rules have the last word. */
export function isLeft({ source }: Power, owner: Creature): boolean {
  if (!source) return owner.turningsUsed < (owner.profile.turningsPerDay ?? Infinity);
  for (const item of owner.items) if (item.id === source.item.id) return !costBlock(owner, item, source.ability);
  return false;
}

/** Whether the target is already under something that the ability gives, and it does no damage besides. */
export function isRedundant({ effects }: Ability, { conditions }: Creature): boolean {
  const isBorne = (effect: Effect): boolean =>
    effect.type === "condition" &&
    conditions.some(({ name, label }) => name === effect.condition && label === effect.label);
  return conditions.length > 0 && effects.every(({ type }) => type !== "damage") && effects.some(isBorne);
}
