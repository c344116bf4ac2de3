/** Every light that a creature has going, whatever gives it. */
import { SECONDS_PER_ROUND, SECONDS_PER_TURN } from "../../engine/durations.ts";
import type { Id } from "../../engine/values.ts";
import { isAtWork } from "../abilities/standing.ts";
import { flameOf, isLit, type Lit, secondsLeft } from "../mechanics/flames.ts";
import { effectsOf } from "../model/ability.ts";
import type { Condition } from "../model/condition.ts";
import type { Creature, FallenLight } from "../model/creature.ts";
import type { Item } from "../model/item.ts";
import { kindlingOf } from "./kindling.ts";

/** For a status that was put on by hand: the Light spell's. */
const USUAL_RADIUS = 15;

export interface Light {
  /** Of its item, its condition or its record among the fallen. */
  readonly id: Id;
  /** Null for a condition. */
  readonly item: Id | null;
  /** In feet. */
  readonly radius: number;
  /** Null if it has no end. */
  readonly secondsLeft: number | null;
  /** It flickers and gutters, as magic does not. */
  readonly isFlame: boolean;
  readonly isDropped: boolean;
  /** Where it lies, if it was dropped on a map. */
  readonly place: Pick<FallenLight, "by" | "at"> | null;
}

export function isGuttering({ isFlame, secondsLeft: left }: Pick<Light, "isFlame" | "secondsLeft">): boolean {
  return isFlame && left !== null && left <= SECONDS_PER_TURN;
}

function ofLit({ memory }: Creature, item: Lit, time: number): Light[] {
  const { id, state } = item;
  const radius = flameOf(item)?.radius;
  if (!radius || state === "stowed" || state === "broken") return [];
  const left = secondsLeft(item, time);
  const isDropped = state === "dropped";
  const place = (isDropped && memory.fallenLights?.find((light) => light.id === id)) || null;
  const isFlame = left !== null && !kindlingOf(item)?.magic;
  return [{ id, item: id, radius, secondsLeft: left, isFlame, isDropped, place }];
}

function ofAbandoned({ id, item, abandoned, ...place }: FallenLight, time: number): Light[] {
  if (!abandoned) return [];
  const left = Math.max(0, abandoned.until - time);
  return [{ id, item, radius: abandoned.radius, secondsLeft: left, isFlame: true, isDropped: true, place }];
}

const STEADY = { isFlame: false, isDropped: false, place: null } as const;

function ofCondition({ id, amount = USUAL_RADIUS, deadline, turnsLeft }: Condition, time: number): Light {
  const counted = turnsLeft === undefined ? null : turnsLeft * SECONDS_PER_ROUND;
  const left = deadline === undefined ? counted : Math.max(0, deadline - time);
  return { ...STEADY, id, item: null, radius: amount, secondsLeft: left };
}

function ofGlowing(item: Item): Light[] {
  const glows = item.abilities.flatMap((ability) => (ability.trigger === "always" ? effectsOf(ability, "light") : []));
  if (!glows.length || !isAtWork(item)) return [];
  const radius = Math.max(...glows.map((glow) => glow.radius));
  return [{ ...STEADY, id: item.id, item: item.id, radius, secondsLeft: null }];
}

/** One whose time is up is still here, with nothing left, until the rules have put it out. */
export function lightsOf(creature: Creature, time = 0): Light[] {
  const { items, memory, conditions } = creature;
  return [
    ...items.filter(isLit).flatMap((item) => ofLit(creature, item, time)),
    ...(memory.fallenLights ?? []).flatMap((light) => ofAbandoned(light, time)),
    ...conditions.filter(({ name }) => name === "shining").map((condition) => ofCondition(condition, time)),
    ...items.flatMap(ofGlowing),
  ];
}

/** Of those that go where it goes, the one that reaches furthest, and then the one that lasts. */
export function brightestOf(lights: readonly Light[]): Light | undefined {
  const lasting = ({ secondsLeft: left }: Light): number => left ?? Number.MAX_SAFE_INTEGER;
  return lights.filter(({ isDropped }) => !isDropped).sort((a, b) => b.radius - a.radius || lasting(b) - lasting(a))[0];
}
