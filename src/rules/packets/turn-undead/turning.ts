/** What a turning does. It is apart from the declarations, which are all that a client needs at the start. */
import type { Action } from "../../../engine/action.ts";
import { begin, end, has } from "../../../engine/conditions.ts";
import { ROUNDS_PER_MINUTE } from "../../../engine/durations.ts";
import { conditionBlock, sideOf } from "../../mechanics/condition-effects.ts";
import { die } from "../../mechanics/death.ts";
import type { Point } from "../../mechanics/distance.ts";
import { spendTurning } from "../../mechanics/turning.ts";
import type { Creature, MutableCreature } from "../../model/creature.ts";
import type { Result } from "../../model/events.ts";
import type { IntentOf } from "../../model/intent.ts";
import { isInSemicircle } from "./area.ts";
import { holdAtBay, renewHold } from "./held-at-bay.ts";

const MINUTE = { rounds: ROUNDS_PER_MINUTE };

const TURNED = { under: "turnUndead" };

const ALONG_THE_ROW: Point = { x: 1, y: 0 };

export type Turning = "destroyed" | "cowering" | "panicked" | "none" | "heldAtBay";

/** The first row that fits applies. */
export function turningResult(level: number, hitDice: number): Turning {
  if (level >= 2 * hitDice) return "destroyed";
  if (level > hitDice) return "cowering";
  if (level === hitDice) return "panicked";
  return level <= hitDice / 2 ? "none" : "heldAtBay";
}

/** Bolstering never lowers them. */
function effectiveHitDice({ conditions, profile: { hitDice, turnResistance } }: Creature): number {
  const bolstered = conditions.map(({ name, amount = 0 }) => (name === "bolstered" ? amount : 0));
  return Math.max(hitDice, ...bolstered) + turnResistance;
}

function turn(action: Action, cleric: Creature, undead: MutableCreature, rebukes: boolean): void {
  const result = turningResult(cleric.profile.turningLevel, effectiveHitDice(undead));
  if (result === "none") action.tell({ type: "unturned", on: undead.id });
  else if (result === "destroyed" && rebukes)
    begin(action, undead, "controlled", null, { other: cleric.id, side: sideOf(cleric) });
  else if (result === "destroyed") die(action, undead, "turning");
  else if (result === "heldAtBay") holdAtBay(action, cleric, undead);
  else if (result === "cowering" && action.rules.turningLasts === "combat")
    begin(action, undead, result, { until: "combatEnd" }, TURNED);
  else begin(action, undead, result, MINUTE, TURNED);
}

/** A hold needs the packet, and cowering that was to last the combat gets a minute once the setting is taken back. */
export function reconcileTurning(action: Action, undead: MutableCreature): void {
  const { turnUndead: isOn, turningLasts } = action.rules;
  for (const { id, name, other, under, untilCombatEnds } of undead.conditions) {
    if (name === "heldAtBay" && other && !isOn) end(action, undead, id);
    if (under !== TURNED.under || !untilCombatEnds || turningLasts === "combat") continue;
    end(action, undead, id);
    begin(action, undead, name, MINUTE, TURNED);
  }
}

/** Each turn of concentration adds a round, up to a minute in all unless turning lasts the combat. */
function sustain(action: Action, cleric: Creature): Result {
  const most = action.rules.turningLasts === "combat" ? Infinity : ROUNDS_PER_MINUTE;
  let isHolding = false;
  for (const undead of action.everyone()) {
    for (const hold of undead.conditions) {
      const { name, other, amount = 1 } = hold;
      if (name !== "heldAtBay" || other !== cleric.id || amount >= most) continue;
      isHolding = true;
      // A turning made this round reaches into the next by itself.
      if (renewHold(action, undead.id, hold) || (amount === 1 && action.clock))
        action.tell({ type: "sustained", on: cleric.id, other: undead.id, amount: amount + 1 });
    }
  }
  if (!action.events.length) action.tell({ type: isHolding ? "alreadySustained" : "nothingToSustain", on: cleric.id });
  return "done";
}

/** Those in the semicircle or, with no map, those that the GM ticks. Null if the GM skips the question. */
function facedUndead(
  action: Action,
  cleric: Creature,
  { toward = ALONG_THE_ROW, targets }: IntentOf<"turnUndead">,
): MutableCreature[] | null {
  let faced = action
    .everyone()
    .filter((other) => other.id !== cleric.id && other.profile.undead && !has(other, "dead"));
  if (cleric.at) faced = faced.filter((other) => isInSemicircle(action.field, cleric, toward, other));
  else if (faced.length) {
    const ticked = targets ?? action.choose({ ask: "undead", by: cleric.id });
    if (!ticked) return null;
    faced = faced.filter(({ id }) => ticked.includes(id));
  }
  return action.creatures(faced.map(({ id }) => id));
}

function bolster(action: Action, cleric: Creature, undead: MutableCreature): void {
  begin(action, undead, "bolstered", MINUTE, { ...TURNED, other: cleric.id, amount: cleric.profile.turningLevel });
}

export function turnUndead(action: Action, intent: IntentOf<"turnUndead">): Result {
  const { by, mode } = intent;
  const cleric = action.creature(by);
  if (!action.rules.turnUndead) action.refuse({ reason: "packetOff", on: by });
  action.forbid(conditionBlock(action, cleric, "act"));
  if (mode === "sustain") return sustain(action, cleric);
  const { turningsUsed } = cleric;
  spendTurning(action, cleric);
  const faced = facedUndead(action, cleric, intent);
  if (!faced) {
    cleric.turningsUsed = turningsUsed;
    action.tell({ type: "turningDropped", on: by });
  }
  for (const undead of faced ?? []) {
    if (mode === "bolster") bolster(action, cleric, undead);
    else turn(action, cleric, undead, mode === "rebuke");
  }
  return "done";
}
