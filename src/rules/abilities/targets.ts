/** Turns an aim, or some names, into the list of creatures that an ability reaches. */
import type { Action } from "../../engine/action.ts";
import type { Block } from "../../engine/block.ts";
import { has } from "../../engine/conditions.ts";
import type { Question } from "../../engine/dice.ts";
import type { Field, Situation } from "../../engine/situation.ts";
import type { Id } from "../../engine/values.ts";
import { isInArea, type Placed, placed } from "../mechanics/area.ts";
import { bellyBlock, swallowerOf } from "../mechanics/captives.ts";
import { sideOf } from "../mechanics/condition-effects.ts";
import { ADJACENT, isWithin, naturalReach, type Point, wallBetween } from "../mechanics/distance.ts";
import { type Ability, takesOf } from "../model/ability.ts";
import type { Creature, MutableCreature } from "../model/creature.ts";
import { reachesTheDead } from "./affected.ts";

export interface Aim {
  readonly targets: readonly Id[];
  /** For an area: a point on the map, which stands in place of the targets. */
  readonly aim?: Point | undefined;
}

const A_POINT = { width: 1, height: 1 };

/** A circle with no range lies about its user, and needs no aim. */
export function surroundsUser({ area, range }: Ability): boolean {
  return area?.shape === "circle" && !range;
}

/** Null when its victims are named instead: it has no area, there is no map, or it has not been aimed. */
export function areaOf(field: Field, by: Creature, ability: Ability, { targets, aim }: Aim): Placed | null {
  const point = aim ?? (surroundsUser(ability) && !targets.length ? by.at : null);
  return ability.area && point ? placed(field, by, ability.area, Boolean(ability.range), point) : null;
}

function isOnItsSides({ sides }: Ability, by: Creature, other: Creature): boolean {
  return !sides || (sideOf(by) === sideOf(other)) === (sides === "friends");
}

/** Friends are caught too. Its user is, in what it throws too near, or in what is meant for friends. */
export function caughtIn(field: Field, area: Placed, by: Creature, ability: Ability, all: Iterable<Creature>): Id[] {
  const sparesUser = !ability.range && ability.sides !== "friends";
  const stoppedBy = ability.nature === "gaze" ? "sight" : "move";
  const isExposed = (other: Creature): boolean =>
    !(other.id === by.id && sparesUser) && !bellyBlock(by, other) && (!has(other, "dead") || reachesTheDead(ability));
  return [...all].flatMap((other) =>
    isExposed(other) && isOnItsSides(ability, by, other) && isInArea(field, area, other, stoppedBy) ? other.id : [],
  );
}

/** How far off a creature that is named can be. An ability with neither range nor area reaches anywhere. */
export function feetOf({ range, area, touch }: Ability, by: Creature): number {
  if (touch) return naturalReach(by);
  return range === undefined && !area ? Infinity : Math.max(ADJACENT, (range ?? 0) + (area?.size ?? 0));
}

export function isInRange(field: Field, by: Creature, ability: Ability, target: Creature): boolean {
  if (bellyBlock(by, target)) return false;
  return target.id === by.id || target.id === swallowerOf(by) || isWithin(field, by, target, feetOf(ability, by));
}

/** Why it cannot be aimed so, if it cannot. The GM may let it. */
export function aimBlock(
  { field, creatures }: Pick<Situation, "field" | "creatures">,
  by: Creature,
  item: Id,
  ability: Ability,
  aim: Aim,
): Block | null {
  const tooFar = { reason: "outOfRange", on: by.id, item } as const;
  if (takesOf(ability) === "self") return null;
  const area = areaOf(field, by, ability, aim);
  if (!area) {
    const named = aim.targets.flatMap((id) => creatures.get(id) ?? []);
    const beyond = named.find((target) => !isInRange(field, by, ability, target));
    return beyond ? (bellyBlock(by, beyond) ?? tooFar) : null;
  }
  if (!ability.range || !by.at) return null;
  if (!isWithin(field, by, { at: area.origin, profile: A_POINT }, ability.range)) return tooFar;
  return wallBetween(field, by.at, area.origin, "sight") ? { reason: "noSight", on: by.id, item } : null;
}

/** Who was inside is kept as an answer, so that a correction finds the same victims wherever they have gone since. */
export function targetsOf(
  action: Action,
  by: MutableCreature,
  ability: Ability,
  aim: Aim,
  source: Pick<Question, "item" | "ability">,
): MutableCreature[] {
  const takes = takesOf(ability);
  if (takes === "self") return [by];
  const area = areaOf(action.field, by, ability, aim);
  if (!area) return action.creatures(takes === "one" ? aim.targets.slice(0, 1) : aim.targets);
  const inside = caughtIn(action.field, area, by, ability, action.everyone());
  return action.creatures(action.confirm({ ask: "caught", by: by.id, ...source }, inside));
}

/** With no map, an aura reaches those who are in melee with it. */
export function closeTo(action: Action, by: Creature, ability: Ability): Id[] {
  const close = [...by.engaging, ...by.engagedBy, ...(by.memory.near ?? [])];
  return close.filter((id) => {
    const other = action.peek(id);
    return other && !has(other, "dead") && !bellyBlock(by, other) && isOnItsSides(ability, by, other);
  });
}
