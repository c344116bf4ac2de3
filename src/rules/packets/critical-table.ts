import type { Action } from "../../engine/action.ts";
import { rollRounds } from "../../engine/amounts.ts";
import { totalOf } from "../../engine/dice.ts";
import type { Id } from "../../engine/values.ts";
import { begin, forRounds, loseAttack } from "../mechanics/conditions.ts";
import { drop, lostLimbs, usesLimb } from "../mechanics/hands.ts";
import { rollCheck } from "../mechanics/roll-check.ts";
import { die } from "../mechanics/vitality.ts";
import type { Condition, ConditionName } from "../model/condition.ts";
import { type Creature, has, type MutableCreature } from "../model/creature.ts";
import type { CriticalRow, Wound } from "../model/critical-row.ts";
import { isInHand } from "../model/item.ts";

const THREE_D6 = [6, 6, 6];

/** Rolls on the table, or reads the total that the GM picked. */
export function tableRow(
  action: Action,
  by: Creature,
  victim: Creature,
  damageType: string,
  picked?: number,
): CriticalRow {
  const faces = picked === undefined ? action.throw({ purpose: "criticalTable", by: by.id, dice: THREE_D6 }) : [];
  const total = picked ?? totalOf(faces);
  const row =
    action.rules.criticalRows.find(({ from, to }) => from <= total && total <= to) ??
    action.refuse({ reason: "nothingToDo", on: victim.id });
  action.tell({ type: "tableRolled", on: victim.id, faces, total, row, damageType });
  return row;
}

/** A d2 picks the side; if one is gone already, it is the other. A lost arm drops what it held. */
function loseLimb(action: Action, victim: MutableCreature, name: "armLost" | "legLost"): void {
  const [gone, bothGone] = lostLimbs(victim, name);
  if (bothGone) return;
  const limb = (gone ? gone === "off" : action.roll("limb", victim, 2) === 1) ? "primary" : "off";
  begin(action, victim, name, { limb });
  if (name === "legLost") return;
  for (const item of victim.items) if (isInHand(item) && usesLimb(item, limb)) drop(action, victim, item);
}

/** The GM's own rows may list wounds in any order, but shock leans on a mortal wound, and bleeding on shock. */
const WOUND_ORDER: Partial<Record<ConditionName, number>> = { mortalWound: -1, bleeding: 1, dead: 2 };

function inOrder({ wounds }: CriticalRow): Wound[] {
  return wounds.toSorted((a, b) => (WOUND_ORDER[a.condition] ?? 0) - (WOUND_ORDER[b.condition] ?? 0));
}

/** With no rounds, a mortal wound's shock or reeling lasts until it is closed, and paralysis until regeneration. */
function withoutClock(name: ConditionName, mortalWound: Id | undefined): Pick<Condition, "partOf" | "cause"> {
  if (mortalWound && (name === "shock" || name === "reeling")) return { partOf: mortalWound };
  return name === "paralyzed" ? { cause: "wound" } : {};
}

/** The last column, which only a humanoid that survived the damage suffers. */
export function inflictWound(action: Action, victim: MutableCreature, row: CriticalRow, damageType: string): void {
  if (!victim.humanoid || has(victim, "dead") || !row.wounds.length) return;
  action.tell({ type: "wounded", on: victim.id, row, damageType });
  let mortalWound: Id | undefined;
  let shockRounds = 1;
  for (const { condition, rounds: formula } of inOrder(row)) {
    if (condition === "dead") die(action, victim, "wound");
    else if (condition === "lostAttack") loseAttack(action, victim);
    else if (condition === "armLost" || condition === "legLost") loseLimb(action, victim, condition);
    else {
      const rounds = rollRounds(action, victim, formula, "wound") ?? (condition === "bleeding" ? shockRounds : null);
      const lasting = rounds ? forRounds(action, victim, rounds) : withoutClock(condition, mortalWound);
      const { id } = begin(action, victim, condition, lasting);
      if (condition === "mortalWound") mortalWound = id;
      if (condition === "shock") shockRounds = rounds ?? 1;
    }
  }
}

/** As its rounds of shock end, a bleeding wound proves fatal one time in six. */
export function bleed(action: Action, victim: MutableCreature): void {
  if (!rollCheck(action, victim, "bleed", { dice: [6], atLeast: 2 }).success) die(action, victim, "bleeding");
}
