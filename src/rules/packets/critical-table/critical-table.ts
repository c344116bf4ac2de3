import * as v from "valibot";
import type { Action } from "../../../engine/action.ts";
import { begin, has } from "../../../engine/conditions.ts";
import { totalOf } from "../../../engine/dice.ts";
import { Count, type Id, IdSchema } from "../../../engine/values.ts";
import { die } from "../../mechanics/death.ts";
import { isFalseArm } from "../../mechanics/false-limbs.ts";
import { drop, lostLimbs, usesLimb } from "../../mechanics/hands.ts";
import { loseAttack } from "../../mechanics/lost-attacks.ts";
import { rollRounds } from "../../mechanics/rounds.ts";
import type { Condition, ConditionName } from "../../model/condition.ts";
import type { Creature, MutableCreature } from "../../model/creature.ts";
import { DAZED, type Declarations, onIn, withDetails } from "../../model/declarations.ts";
import { ADJUSTABLE } from "../../model/intent.ts";
import { isInHand } from "../../model/item.ts";
import type { CriticalRow, Wound } from "./rows.ts";
import { PART_OF_MORTAL_WOUND } from "./wound-clocks.ts";

export interface RowTold {
  readonly row: CriticalRow;
  readonly damageType: string;
}

export interface RowRolled extends RowTold {
  readonly faces: readonly number[];
  readonly total: number;
}

export const CRITICAL_TABLE = {
  author: "glory",
  settings: { criticalTable: onIn("glory", "combined") },
  conditions: {
    /** It stays at 0 rounds until the round ends, so that a spell can still close it. */
    mortalWound: {
      icon: "pierced-heart blood",
      stacks: true,
      awaitsRuleAfter: "turnsLeft",
      grave: true,
      asWound: "timed",
    },
    bleeding: { icon: "bleeding-wound blood", stacks: true, grave: true, asWound: "either" },
    shock: { icon: "screaming ember", ...DAZED, asWound: "timed" },
    doubledOver: { icon: "back-pain ember", ...DAZED, asWound: "timed" },
    reeling: { icon: "vortex ember", forbids: ["attack"], asWound: "timed" },
  },
  intents: {
    tableRow: { fields: { target: IdSchema, total: v.nullable(Count) }, gmFields: ADJUSTABLE, askedBy: "gm" },
  },
  dice: {
    criticalTable: { read: "total" },
    limb: { read: "faces", affectsOnly: "laterActions" },
    bleed: { read: "check" },
  },
  events: {
    tableRolled: withDetails<RowRolled>(),
    wounded: withDetails<RowTold>(),
    woundHealing: { tone: "good" },
    woundClosed: { tone: "good" },
  },
  deaths: ["wound", "bleeding"],
} as const satisfies Declarations;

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
  begin(action, victim, name, null, { limb });
  if (name === "legLost") return;
  for (const item of victim.items)
    if (isInHand(item) && usesLimb(item, limb) && !isFalseArm(item)) drop(action, victim, item);
}

/** The GM's own rows may list wounds in any order, but shock leans on a mortal wound, and bleeding on shock. */
const WOUND_ORDER: Partial<Record<ConditionName, number>> = { mortalWound: -1, bleeding: 1, dead: 2 };

function inOrder({ wounds }: CriticalRow): Wound[] {
  return wounds.toSorted((a, b) => (WOUND_ORDER[a.condition] ?? 0) - (WOUND_ORDER[b.condition] ?? 0));
}

/** With no rounds, a mortal wound's shock or reeling lasts until it is closed, and paralysis until regeneration. */
function beginUntimed(action: Action, victim: MutableCreature, name: ConditionName, mortalWound?: Id): Condition {
  if (mortalWound && PART_OF_MORTAL_WOUND.includes(name)) return begin(action, victim, name, { partOf: mortalWound });
  return begin(action, victim, name, null, name === "paralyzed" ? { cause: "wound" } : {});
}

/** The last column, which only a humanoid that survived the damage suffers. */
export function inflictWound(action: Action, victim: MutableCreature, row: CriticalRow, damageType: string): void {
  if (!victim.profile.humanoid || has(victim, "dead") || !row.wounds.length) return;
  action.tell({ type: "wounded", on: victim.id, row, damageType });
  let mortalWound: Id | undefined;
  let shockRounds = 1;
  // With the table off, this is a row that the GM picked, or it would end as soon as it began.
  const source = action.rules.criticalTable ? { under: "criticalTable" } : {};
  for (const { condition, rounds: formula } of inOrder(row)) {
    if (condition === "dead") die(action, victim, "wound");
    else if (condition === "lostAttack") loseAttack(action, victim, source);
    else if (condition === "armLost" || condition === "legLost") loseLimb(action, victim, condition);
    else {
      const rounds = rollRounds(action, victim, formula, "wound") ?? (condition === "bleeding" ? shockRounds : null);
      const { id } = rounds
        ? begin(action, victim, condition, { rounds }, source)
        : beginUntimed(action, victim, condition, mortalWound);
      if (condition === "mortalWound") mortalWound = id;
      if (condition === "shock") shockRounds = rounds ?? 1;
    }
  }
}
