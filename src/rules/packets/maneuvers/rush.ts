import { begin } from "../../../engine/conditions.ts";
import { can, speedOf } from "../../mechanics/condition-effects.ts";
import { isAtLeast } from "../../mechanics/degrees.ts";
import { ADJACENT, overlaps } from "../../mechanics/distance.ts";
import { isBarred, openStrides, shifted } from "../../mechanics/line.ts";
import { awayFrom, obstaclesTo, occupant, push } from "../../mechanics/push.ts";
import type { Degree, Modifier } from "../../model/events.ts";
import { type Contest, isSteady, type Maneuver, sizeBlock, sizesLarger, when } from "./contest.ts";

const FARTHEST_SQUARE = 200;

/** Size, legs and stability give +4 once between them. */
function dcModifiers(contest: Contest): Modifier[] {
  return when(sizesLarger(contest) > 0 || isSteady(contest.target), "stability", 4);
}

function failure({ action, by }: Contest, degree: Degree): void {
  const other = occupant(action, by, by.at);
  if (other) action.tell({ type: "crowded", on: by.id, other: other.id });
  if (other || !isAtLeast(degree, "poor")) begin(action, by, "prone");
}

export const bullRush: Maneuver = {
  provokes: "always",
  feat: "improvedBullRush",
  block: sizeBlock,
  dcModifiers,
  success({ action, by, target }, _degree, margin) {
    const start = target.at;
    const earned = ADJACENT + ADJACENT * Math.floor(Math.max(0, margin) / 5);
    push(action, by, target, Math.min(earned, speedOf(action, by)));
    if (!by.at || !start || !target.at || target.at === start) return;
    const to = shifted(by.at, { x: target.at.x - start.x, y: target.at.y - start.y }, 1);
    if (isBarred(action.field, by, to) || occupant(action, by, to)) return;
    action.tell({ type: "offered", on: by.id, gmOnly: false, intent: { do: "follow", by: by.id, from: by.at, to } });
  },
  failure,
};

/** Places the overrunner in the first free square beyond the defender. A wall or the map's edge leaves it where it was. */
export function passThrough({ action, by, target }: Contest): void {
  const step = awayFrom(action, by, target);
  const start = by.at;
  const open = step ? openStrides(action.field, by, step, FARTHEST_SQUARE) : 0;
  const obstacles = obstaclesTo(action, by);
  for (let spaces = 1; start && step && spaces < FARTHEST_SQUARE; spaces++) {
    const at = shifted(start, step, spaces);
    if (spaces > open) {
      action.tell({ type: "pushStopped", on: by.id });
      return;
    }
    const isBeyond = (at.x - (target.at?.x ?? 0)) * step.x + (at.y - (target.at?.y ?? 0)) * step.y > 0;
    const other = occupant(action, by, at, obstacles);
    if (other && other.id !== target.id) action.tell({ type: "crowded", on: by.id, other: other.id });
    if (other || !isBeyond || overlaps(action.field, { ...by, at }, target)) continue;
    by.at = at;
    break;
  }
  action.tell({ type: "passedThrough", on: by.id, other: target.id });
}

/** A defender who is able to may let an overrun by, and then there is no roll. */
export function stepsAside({ action, by, target }: Contest): boolean {
  return can(action, target, "move") && action.ask({ ask: "stepAside", by: target.id, other: by.id }) === true;
}

export const overrun: Maneuver = {
  provokes: "always",
  feat: "improvedOverrun",
  block: sizeBlock,
  dcModifiers,
  success(contest, degree) {
    passThrough(contest);
    if (isAtLeast(degree, "good")) begin(contest.action, contest.target, "prone");
  },
  failure,
};
