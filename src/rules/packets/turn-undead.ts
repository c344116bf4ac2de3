import { conditionBlock, sideOf } from "../base/condition-effects.ts";
import { amend, begin, forRounds, ROUNDS_PER_MINUTE } from "../base/conditions.ts";
import { type Body, distance, type Point, wallBetween } from "../base/distance.ts";
import { rollCheck } from "../base/roll-check.ts";
import { die } from "../base/vitality.ts";
import type { Fight } from "../fight.ts";
import { type Creature, type Fighter, has } from "../model/creature.ts";
import type { Result } from "../model/events.ts";
import type { IntentOf } from "../model/intent.ts";
import type { Field } from "../model/situation.ts";
import type { Place } from "../model/values.ts";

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
export function isInSemicircle(field: Field, cleric: Body, toward: Point, other: Body): boolean {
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
export function semicircleOutline(field: Field, cleric: Body, toward: Point): Point[] {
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

function turn(fight: Fight, cleric: Creature, undead: Fighter, rebukes: boolean): void {
  const result = turningResult(cleric.turningLevel, effectiveHitDice(undead));
  if (result === "none") fight.tell({ type: "unturned", on: undead.id });
  else if (result === "destroyed" && rebukes)
    begin(fight, undead, "controlled", { other: cleric.id, side: sideOf(cleric) });
  else if (result === "destroyed") die(fight, undead, "turning");
  else if (result === "heldAtBay")
    begin(fight, undead, result, { ...forRounds(fight, cleric, 1), other: cleric.id, amount: 1 });
  else if (result === "cowering" && fight.packets.turningLasts === "combat")
    begin(fight, undead, result, { untilCombatEnds: true });
  else begin(fight, undead, result, forRounds(fight, undead, ROUNDS_PER_MINUTE));
}

/** Each turn of concentration adds a round, up to a minute in all unless turning lasts the combat. */
function sustain(fight: Fight, cleric: Creature): Result {
  const most = fight.packets.turningLasts === "combat" ? Infinity : ROUNDS_PER_MINUTE;
  for (const undead of fight.everyone()) {
    for (const { id, name, other, amount = 1, turnsLeft = 0 } of undead.conditions) {
      if (name !== "heldAtBay" || other !== cleric.id || amount >= most) continue;
      amend(fight.fighter(undead.id), id, { amount: amount + 1, turnsLeft: turnsLeft + 1 });
      fight.tell({ type: "sustained", on: cleric.id, other: undead.id, amount: amount + 1 });
    }
  }
  if (!fight.events.length) fight.tell({ type: "nothingToSustain", on: cleric.id });
  return "done";
}

function spendTurning(fight: Fight, cleric: Fighter): void {
  if (cleric.turningLevel <= 0) fight.refuse({ reason: "cannotTurn", on: cleric.id });
  if (cleric.turningsPerDay === null) return;
  if (cleric.turningsUsed >= cleric.turningsPerDay) fight.forbid({ reason: "noUsesLeft", on: cleric.id });
  cleric.turningsUsed++;
}

/** Those in the semicircle or, with no map, those that the GM ticks. */
function facedUndead(
  fight: Fight,
  cleric: Creature,
  { toward = ALONG_THE_ROW, targets }: IntentOf<"turnUndead">,
): Fighter[] {
  let faced = fight.everyone().filter((other) => other.id !== cleric.id && other.undead && !has(other, "dead"));
  if (cleric.at) faced = faced.filter((other) => isInSemicircle(fight.field, cleric, toward, other));
  else if (faced.length) {
    const ticked = targets ?? fight.choose({ ask: "undead", by: cleric.id });
    faced = faced.filter(({ id }) => ticked.includes(id));
  }
  return fight.fighters(faced.map(({ id }) => id));
}

function bolster(fight: Fight, cleric: Creature, undead: Fighter): void {
  const minute = forRounds(fight, undead, ROUNDS_PER_MINUTE);
  begin(fight, undead, "bolstered", { ...minute, other: cleric.id, amount: cleric.turningLevel });
}

export function turnUndead(fight: Fight, intent: IntentOf<"turnUndead">): Result {
  const { by, mode } = intent;
  const cleric = fight.fighter(by);
  if (!fight.packets.turnUndead) fight.refuse({ reason: "packetOff", on: by });
  fight.forbid(conditionBlock(cleric, "act"));
  if (mode === "sustain") return sustain(fight, cleric);
  spendTurning(fight, cleric);

  for (const undead of facedUndead(fight, cleric, intent)) {
    if (mode === "bolster") bolster(fight, cleric, undead);
    else turn(fight, cleric, undead, mode === "rebuke");
  }
  return "done";
}

/** With the packet off, the base game's dice, for the GM to read on their own table. */
export function turningRoll(fight: Fight, { by }: IntentOf<"turningRoll">): Result {
  const cleric = fight.fighter(by);
  const d20 = fight.packets.base === "d20";
  fight.forbid(conditionBlock(cleric, "act"));
  spendTurning(fight, cleric);
  rollCheck(fight, cleric, { reason: "turningCheck", dice: d20 ? [20] : [6, 6], bonus: d20 ? cleric.cha : 0 });
  rollCheck(fight, cleric, {
    reason: "turningAmount",
    dice: [6, 6],
    bonus: d20 ? Math.floor(cleric.turningLevel) + cleric.cha : 0,
  });
  return "done";
}
