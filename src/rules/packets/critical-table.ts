import { rollRounds } from "../base/amounts.ts";
import { begin, forRounds, loseAttack } from "../base/conditions.ts";
import { drop, lostLimbs, usesLimb } from "../base/hands.ts";
import { die } from "../base/vitality.ts";
import { totalOf } from "../dice.ts";
import type { Fight } from "../fight.ts";
import { type Creature, type Fighter, has } from "../model/creature.ts";
import type { CriticalRow } from "../model/critical-row.ts";
import { isInHand } from "../model/item.ts";

const THREE_D6 = [6, 6, 6];

/** Rolls on the table, or reads the total that the GM picked. */
export function tableRow(
  fight: Fight,
  by: Creature,
  victim: Creature,
  damageType: string,
  picked?: number,
): CriticalRow {
  const faces = picked === undefined ? fight.throw({ purpose: "criticalTable", by: by.id, dice: THREE_D6 }) : [];
  const total = picked ?? totalOf(faces);
  const row =
    fight.packets.criticalRows.find(({ from, to }) => from <= total && total <= to) ??
    fight.refuse({ reason: "nothingToDo", on: victim.id });
  fight.tell({ type: "tableRolled", on: victim.id, faces, total, row, damageType });
  return row;
}

/** A d2 picks the side; if one is gone already, it is the other. A lost arm drops what it held. */
function loseLimb(fight: Fight, victim: Fighter, name: "armLost" | "legLost"): void {
  const [gone, bothGone] = lostLimbs(victim, name);
  if (bothGone) return;
  const limb = (gone ? gone === "off" : fight.roll("limb", victim, 2) === 1) ? "primary" : "off";
  begin(fight, victim, name, { limb });
  if (name === "legLost") return;
  for (const item of victim.items) if (isInHand(item) && usesLimb(item, limb)) drop(fight, victim, item);
}

/** The last column, which only a humanoid that survived the damage suffers. */
export function inflictWound(fight: Fight, victim: Fighter, row: CriticalRow, damageType: string): void {
  if (!victim.humanoid || has(victim, "dead") || !row.wounds.length) return;
  fight.tell({ type: "wounded", on: victim.id, row, damageType });
  let mortalWound: string | undefined;
  let shockRounds = 1;
  // The GM's own rows may list these in any order, but the others lean on them.
  const order = ["bleeding", "dead"];
  const rank = (name: string): number => (name === "mortalWound" ? -2 : order.indexOf(name));
  for (const { condition, rounds: formula } of row.wounds.toSorted((a, b) => rank(a.condition) - rank(b.condition))) {
    if (condition === "dead") die(fight, victim, "wound");
    else if (condition === "lostAttack") loseAttack(fight, victim);
    else if (condition === "armLost" || condition === "legLost") loseLimb(fight, victim, condition);
    else {
      const rounds = rollRounds(fight, victim, formula) ?? (condition === "bleeding" ? shockRounds : null);
      const partOf = condition === "shock" || condition === "reeling" ? mortalWound : undefined;
      const { id } = begin(
        fight,
        victim,
        condition,
        rounds ? forRounds(fight, victim, rounds) : partOf ? { partOf } : {},
      );
      if (condition === "mortalWound") mortalWound = id;
      if (condition === "shock") shockRounds = rounds ?? 1;
    }
  }
}

/** As its rounds of shock end, a bleeding wound proves fatal one time in six. */
export function bleed(fight: Fight, victim: Fighter): void {
  const face = fight.roll("bleed", victim, 6);
  fight.tell({
    type: "rolled",
    on: victim.id,
    reason: "bleed",
    faces: [face],
    total: face,
    target: 2,
    success: face > 1,
  });
  if (face === 1) die(fight, victim, "bleeding");
}
