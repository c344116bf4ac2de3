/** Lights burn down with the world's time, and the GM can say what is left. */
import { dequal } from "dequal";
import type { Action } from "../../engine/action.ts";
import { conditionOf } from "../../engine/changes.ts";
import { amend, end } from "../../engine/conditions.ts";
import { SECONDS_PER_ROUND, timingOf } from "../../engine/durations.ts";
import type { Id } from "../../engine/values.ts";
import { isLit, keepFallen } from "../mechanics/flames.ts";
import { forgetDrop } from "../mechanics/fetching.ts";
import { changeItem } from "../mechanics/hands.ts";
import type { Creature, MutableCreature } from "../model/creature.ts";
import type { Result } from "../model/events.ts";
import type { IntentOf } from "../model/intent.ts";
import { isBurntUp } from "./kindling.ts";
import { isGuttering, type Light, lightsOf } from "./lights.ts";

/** Whether time can do anything to a light of its own, but for a condition's. */
export function hasFlame({ items, memory }: Creature): boolean {
  return memory.fallenLights !== undefined || items.some(isLit);
}

function burnOut(action: Action, bearer: MutableCreature, { id, item }: Light): void {
  const lit = bearer.items.filter(isLit).find((own) => own.id === id);
  if (lit) changeItem(bearer, lit, { litAt: null, burnLeft: 0, ...(isBurntUp(lit) && { state: "stowed" }) });
  if (lit && isBurntUp(lit)) forgetDrop(bearer, id);
  keepFallen(bearer, bearer.memory.fallenLights?.filter((light) => light.id !== id) ?? []);
  action.tell({ type: "burntOut", on: bearer.id, ...(item && { item }) });
}

/** The next moment at which one of its flames dies. */
export function nextBurnOut(creature: Creature, time: number): number {
  const flames = hasFlame(creature) ? lightsOf(creature, time) : [];
  return Math.min(...flames.map(({ item, secondsLeft }) => (item && secondsLeft ? time + secondsLeft : Infinity)));
}

/** Puts out what has burnt down, and warns once of what gutters. A spell's light ends as any condition does. */
export function burnLights(action: Action, bearer: MutableCreature): void {
  if (!hasFlame(bearer) && !bearer.memory.guttering) return;
  const guttering: Id[] = [];
  for (const light of lightsOf(bearer, action.time)) {
    const { id, item, secondsLeft } = light;
    if (!item || secondsLeft === null) continue;
    if (!secondsLeft) burnOut(action, bearer, light);
    else if (isGuttering(light)) {
      if (!bearer.memory.guttering?.includes(id))
        action.tell({ type: "gutters", on: bearer.id, item, amount: secondsLeft });
      guttering.push(id);
    }
  }
  const { guttering: warned = [], ...rest } = bearer.memory;
  if (!dequal(guttering, warned)) bearer.memory = guttering.length ? { ...rest, guttering } : rest;
}

function setLeft(action: Action, bearer: MutableCreature, { id }: Light, seconds: number): void {
  const { time = 0 } = action;
  const lit = bearer.items.filter(isLit).find((own) => own.id === id);
  if (lit) changeItem(bearer, lit, { burnLeft: Math.max(0, Math.floor(time) - lit.litAt) + seconds });
  keepFallen(
    bearer,
    (bearer.memory.fallenLights ?? []).map((light) =>
      light.id === id && light.abandoned
        ? { ...light, abandoned: { ...light.abandoned, until: time + seconds } }
        : light,
    ),
  );
  const isInRounds = conditionOf(bearer, id)?.turnsLeft !== undefined;
  amend(
    bearer,
    id,
    timingOf(action, bearer.id, isInRounds ? { rounds: Math.ceil(seconds / SECONDS_PER_ROUND) } : { seconds }),
  );
}

/** With nothing left it goes out. */
export function setLight(action: Action, { by, light: id, seconds }: IntentOf<"setLight">): Result {
  const bearer = action.creature(by);
  const light = lightsOf(bearer, action.time).find((own) => own.id === id);
  if (!light) action.refuse({ reason: "notAlight", on: by });
  const { item } = light;
  if (item && light.secondsLeft === null) action.refuse({ reason: "nothingToDo", on: by, item });
  if (seconds) {
    setLeft(action, bearer, light, seconds);
    const condition = conditionOf(bearer, id);
    if (condition) action.tell({ type: "clockRunning", on: by, condition });
    else action.tell({ type: "lightSet", on: by, amount: seconds, ...(item && { item }) });
  } else if (item) burnOut(action, bearer, light);
  else end(action, bearer, id);
  burnLights(action, bearer);
  return "done";
}
