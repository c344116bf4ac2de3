import type { Action } from "../../../engine/action.ts";
import { begin, endAll } from "../../../engine/conditions.ts";
import { conditionBlock, isBoundTo, speedOf } from "../../mechanics/condition-effects.ts";
import { gridStep } from "../../mechanics/distance.ts";
import { freeHands } from "../../mechanics/hands.ts";
import { shifted } from "../../mechanics/line.ts";
import { awayFrom, slide } from "../../mechanics/push.ts";
import type { Creature } from "../../model/creature.ts";
import type { Modifier, Result } from "../../model/events.ts";
import type { IntentOf } from "../../model/intent.ts";
import { type Contest, type Maneuver, sizeBlock, sizesLarger, when } from "./contest.ts";
import { endGrapple, endGrip, holdsOf, isGrip } from "./grips.ts";

function oneHanded({ by }: Contest): Modifier[] {
  return when(by.profile.humanoid && freeHands(by).length < 2, "oneHanded", -4);
}

function seize({ action, by, target }: Contest): void {
  begin(action, by, "grappling", null, { other: target.id, holder: true });
  begin(action, target, "grappling", null, { other: by.id });
}

export const grapple: Maneuver = {
  provokes: "unarmed",
  feat: "improvedGrapple",
  block: sizeBlock,
  modifiers: oneHanded,
  success: seize,
};

/** For a foe too large to grapple. Its only effect is the attacker's weight on the defender. */
export const cling: Maneuver = {
  ...grapple,
  block: (contest) => (sizesLarger(contest) > 1 ? null : "notLargeEnough"),
  success({ action, by, target }) {
    begin(action, by, "clinging", null, { other: target.id });
  },
};

/** A grapple marked by hand names no partner, and then anyone will do. */
function isInGrappleWith({ by, target }: Contest): boolean {
  return by.conditions.some(
    ({ name, other = target.id }) => (name === "grappling" || name === "pinned") && other === target.id,
  );
}

const grappleCheck = {
  provokes: "never",
  isGrappleCheck: true,
  block: (contest: Contest) => (isInGrappleWith(contest) ? null : "notGrappling"),
} as const;

/** Grappling someone already held is a check that only keeps the hold. */
export function isHeldAlready(by: Creature, target: Creature): boolean {
  return isBoundTo(by, "grappling", target);
}

export const hold: Maneuver = { ...grappleCheck, modifiers: oneHanded, success: seize };

export const escape: Maneuver = {
  ...grappleCheck,
  success({ action, by, target }) {
    endGrapple(action, by.id, target.id);
    if (!by.conditions.some(isGrip)) endAll(action, by, "grappling", "pinned");
  },
};

export const pin: Maneuver = {
  ...grappleCheck,
  modifiers: oneHanded,
  success(contest) {
    const { action, by, target } = contest;
    // A pin lasts only between partners, which a grapple marked by hand has yet to name.
    seize(contest);
    begin(action, target, "pinned", null, { other: by.id });
  },
};

/** Moves both at half speed, as far as both can go. */
export const drag: Maneuver = {
  ...grappleCheck,
  success({ action, by, target, intent }) {
    const step = intent.toward ? gridStep(action.field, intent.toward) : awayFrom(action, target, by);
    const start = by.at;
    let feet = speedOf(action, by) / 2;
    if (step && start) {
      feet = slide(action, target, step, slide(action, by, step, feet, target), by);
      by.at = shifted(start, step, feet / action.field.feetPerSpace);
    }
    action.tell({ type: "dragged", on: by.id, other: target.id, amount: feet });
  },
};

/** Whoever began a hold may end it freely, unless it has since been pinned. */
export function letGo(action: Action, { by }: IntentOf<"letGo">): Result {
  const holder = action.creature(by);
  const holds = holdsOf(holder);
  if (!holds.length) action.refuse({ reason: "notGrappling", on: by });
  action.forbid(conditionBlock(action, holder, "act"));
  for (const hold of holds) endGrip(action, by, hold);
  return "done";
}
