import type { Action } from "../../engine/action.ts";
import type { Field } from "../../engine/situation.ts";
import type { Place } from "../../engine/values.ts";
import { baseOf } from "../base/games.ts";
import { conditionBlock, sideOf } from "../mechanics/condition-effects.ts";
import { amend, begin, forRounds, ROUNDS_PER_MINUTE } from "../mechanics/conditions.ts";
import { distance, type Footprint, type Point, wallBetween } from "../mechanics/distance.ts";
import { rollCheck } from "../mechanics/roll-check.ts";
import { die } from "../mechanics/vitality.ts";
import { type Creature, has, type MutableCreature } from "../model/creature.ts";
import type { Result } from "../model/events.ts";
import type { IntentOf } from "../model/intent.ts";

const TURNING_FEET = 30;
const ALONG_THE_ROW: Point = { x: 1, y: 0 };
const OUTLINE_POINTS = 180;
const ROUNDING = 1e-6;

export type Turning = "destroyed" | "cowering" | "panicked" | "none" | "heldAtBay";

/** The first row that fits applies. */
export function turningResult(level: number, hitDice: number): Turning {
  if (level >= 2 * hitDice) return "destroyed";
  if (level > hitDice) return "cowering";
  if (level === hitDice) return "panicked";
  return level <= hitDice / 2 ? "none" : "heldAtBay";
}

/** The straight edge counts as inside, and a wall that blocks sight shelters. */
export function isInSemicircle(field: Field, cleric: Footprint, toward: Point, other: Footprint): boolean {
  if (!cleric.at || !other.at || (distance(field, cleric, other) ?? Infinity) > TURNING_FEET) return false;
  const length = Math.hypot(toward.x, toward.y) || 1;
  const ahead = ((other.at.x - cleric.at.x) * toward.x + (other.at.y - cleric.at.y) * toward.y) / length;
  // A big creature is inside if the centre of any of its spaces is.
  const bulk =
    (Math.max(0, other.width - 1) * Math.abs(toward.x) + Math.max(0, other.height - 1) * Math.abs(toward.y)) /
    (2 * length);
  return ahead + bulk >= -ROUNDING && !wallBetween(field, cleric.at, other.at, "sight");
}

/** The edge of the area as the grid measures it, for drawing: where a diagonal costs 5 ft, it is half a square. */
export function semicircleOutline(field: Field, cleric: Footprint, toward: Point): Point[] {
  const { at } = cleric;
  if (!at) return [];
  const facing = Math.atan2(toward.y, toward.x);
  return Array.from({ length: OUTLINE_POINTS + 1 }, (_, index) => {
    const angle = facing + (index / OUTLINE_POINTS - 0.5) * Math.PI;
    const along = (spaces: number): Place => ({
      ...at,
      x: at.x + Math.cos(angle) * spaces,
      y: at.y + Math.sin(angle) * spaces,
    });
    const isInside = (spaces: number): boolean =>
      (distance(field, cleric, { at: along(spaces), width: 1, height: 1 }) ?? Infinity) <= TURNING_FEET &&
      !wallBetween(field, at, along(spaces), "sight");
    let spaces = 0;
    for (let step = (2 * TURNING_FEET) / field.feetPerSpace + cleric.width; step > 0.002; step /= 2)
      if (isInside(spaces + step)) spaces += step;
    return along(spaces);
  }).concat(at);
}

/** Bolstering never lowers them. */
function effectiveHitDice({ hitDice, turnResistance, conditions }: Creature): number {
  const bolstered = conditions.map(({ name, amount = 0 }) => (name === "bolstered" ? amount : 0));
  return Math.max(hitDice, ...bolstered) + turnResistance;
}

function turn(action: Action, cleric: Creature, undead: MutableCreature, rebukes: boolean): void {
  const result = turningResult(cleric.turningLevel, effectiveHitDice(undead));
  if (result === "none") action.tell({ type: "unturned", on: undead.id });
  else if (result === "destroyed" && rebukes)
    begin(action, undead, "controlled", { other: cleric.id, side: sideOf(cleric) });
  else if (result === "destroyed") die(action, undead, "turning");
  else if (result === "heldAtBay")
    begin(action, undead, result, { ...forRounds(action, cleric, 1), other: cleric.id, amount: 1 });
  else if (result === "cowering" && action.rules.turningLasts === "combat")
    begin(action, undead, result, { untilCombatEnds: true });
  else begin(action, undead, result, forRounds(action, undead, ROUNDS_PER_MINUTE));
}

/** Each turn of concentration adds a round, up to a minute in all unless turning lasts the combat. */
function sustain(action: Action, cleric: Creature): Result {
  const most = action.rules.turningLasts === "combat" ? Infinity : ROUNDS_PER_MINUTE;
  for (const undead of action.everyone()) {
    for (const { id, name, other, amount = 1, turnsLeft = 0 } of undead.conditions) {
      if (name !== "heldAtBay" || other !== cleric.id || amount >= most) continue;
      amend(action.creature(undead.id), id, { amount: amount + 1, turnsLeft: turnsLeft + 1 });
      action.tell({ type: "sustained", on: cleric.id, other: undead.id, amount: amount + 1 });
    }
  }
  if (!action.events.length) action.tell({ type: "nothingToSustain", on: cleric.id });
  return "done";
}

function spendTurning(action: Action, cleric: MutableCreature): void {
  if (cleric.turningLevel <= 0) action.refuse({ reason: "cannotTurn", on: cleric.id });
  if (cleric.turningsPerDay === null) return;
  if (cleric.turningsUsed >= cleric.turningsPerDay) action.forbid({ reason: "noUsesLeft", on: cleric.id });
  cleric.turningsUsed++;
}

/** Those in the semicircle or, with no map, those that the GM ticks. */
function facedUndead(
  action: Action,
  cleric: Creature,
  { toward = ALONG_THE_ROW, targets }: IntentOf<"turnUndead">,
): MutableCreature[] {
  let faced = action.everyone().filter((other) => other.id !== cleric.id && other.undead && !has(other, "dead"));
  if (cleric.at) faced = faced.filter((other) => isInSemicircle(action.field, cleric, toward, other));
  else if (faced.length) {
    const ticked = targets ?? action.choose({ ask: "undead", by: cleric.id });
    faced = faced.filter(({ id }) => ticked.includes(id));
  }
  return action.creatures(faced.map(({ id }) => id));
}

function bolster(action: Action, cleric: Creature, undead: MutableCreature): void {
  const minute = forRounds(action, undead, ROUNDS_PER_MINUTE);
  begin(action, undead, "bolstered", { ...minute, other: cleric.id, amount: cleric.turningLevel });
}

export function turnUndead(action: Action, intent: IntentOf<"turnUndead">): Result {
  const { by, mode } = intent;
  const cleric = action.creature(by);
  if (!action.rules.turnUndead) action.refuse({ reason: "packetOff", on: by });
  action.forbid(conditionBlock(cleric, "act"));
  if (mode === "sustain") return sustain(action, cleric);
  spendTurning(action, cleric);

  for (const undead of facedUndead(action, cleric, intent)) {
    if (mode === "bolster") bolster(action, cleric, undead);
    else turn(action, cleric, undead, mode === "rebuke");
  }
  return "done";
}

/** With the packet off, the base game's dice, for the GM to read on their own table. */
export function turningRoll(action: Action, { by }: IntentOf<"turningRoll">): Result {
  const cleric = action.creature(by);
  action.forbid(conditionBlock(cleric, "act"));
  spendTurning(action, cleric);
  const [check, amount] = baseOf(action.rules).turningRolls(cleric);
  rollCheck(action, cleric, "turningCheck", check);
  rollCheck(action, cleric, "turningAmount", amount);
  return "done";
}
