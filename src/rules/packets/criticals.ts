import type { Action } from "../../engine/action.ts";
import { has } from "../../engine/conditions.ts";
import { baseOf } from "../base/games.ts";
import { die } from "../mechanics/death.ts";
import type { Creature, MutableCreature } from "../model/creature.ts";
import { chosenByPreset, type Declarations, withDetails } from "../model/declarations.ts";
import type { Rules } from "../model/declared.ts";
import { type AttackDie, type AttackRolled, sumOf } from "../model/events.ts";
import { HIGHEST_MULTIPLIER, type Weapon } from "../model/item.ts";
import { tableRow } from "./critical-table/critical-table.ts";
import type { CriticalRow } from "./critical-table/rows.ts";
import { settleVitality } from "./dying/vitality.ts";
import { GRADED_NEEDS, gradeOf, hits, rollAttackDie } from "./roll-to-hit.ts";

export interface RolledAgain {
  readonly die: AttackDie;
  readonly total: number;
  readonly hit: boolean;
}

export const CRITICALS = {
  author: "shared",
  settings: {
    criticals: chosenByPreset(["graded", "extraRolls", "standard"], {
      glory: "graded",
      d20house: "extraRolls",
      combined: "graded",
    }),
  },
  events: {
    gradedCritical: { tone: "glory" },
    extraRoll: withDetails<RolledAgain>(),
    confirmRoll: withDetails<RolledAgain>(),
    instantKill: { tone: "grave" },
  },
  deaths: ["instantKill"],
} as const satisfies Declarations;

export interface Hit {
  readonly by: Creature;
  readonly target: Creature;
  readonly weapon: Weapon;
  /** Not yet told, since its verdict may become a critical. */
  readonly rolled: AttackRolled;
  readonly neededRoll: number;
}

export interface Critical {
  /** How many times the weapon's damage is dealt. */
  readonly times: number;
  /** Added after the damage is rolled. */
  readonly bonus: number;
  readonly row?: CriticalRow;
  readonly instantKill?: boolean;
}

/** Reads `x3` or `19-20/x2`. A low number by itself is more likely a multiplier, so it is not taken as a range. */
export function readCritical(text: string): Pick<Weapon, "threat" | "multiplier"> | null {
  const match = /^(?:(\d{1,2})([-–—−]20)?\/?)?(?:[x×*](\d{1,2}))?$/i.exec(text.replace(/\s/g, ""));
  if (!match) return null;
  const [, from = "20", isRange, times = "2"] = match;
  const threat = Number(from);
  const multiplier = Number(times);
  const isThreat = threat > (isRange ? 1 : 10) && threat <= 20;
  return isThreat && multiplier >= 1 && multiplier <= HIGHEST_MULTIPLIER ? { threat, multiplier } : null;
}

function isImmuneToCriticals(rules: Rules, target: Creature): boolean {
  return target.profile.traits.includes("immuneToCriticals") || baseOf(rules).hasNoVitals(target);
}

function tellVerdict(action: Action, { rolled }: Hit, isCritical: boolean): void {
  action.tell(isCritical ? { ...rolled, verdict: "critical" } : rolled);
}

function graded(action: Action, hit: Hit): Critical | null {
  const { rollToHit, criticalTable } = action.rules;
  const { by, target, weapon, rolled, neededRoll } = hit;
  const isCritical = rolled.die.natural === 20 && neededRoll <= GRADED_NEEDS && (rollToHit || criticalTable);
  tellVerdict(action, hit, isCritical);
  if (!isCritical) return null;
  const grade = rollToHit ? gradeOf(action, by, rolled.die) : 6;
  if (grade === 6 && criticalTable) {
    const row = tableRow(action, by, target, weapon.damageType);
    return { times: 1, bonus: row.damage, row };
  }
  action.tell({ type: "gradedCritical", on: by.id, amount: grade });
  return { times: 1, bonus: grade };
}

/** The authors' chart, and its pattern carried on to any other weapon. */
export function extraRollCount({ threat, multiplier }: Pick<Weapon, "threat" | "multiplier">): number {
  return (21 - threat) * (multiplier - 1);
}

function rollAgain(action: Action, { by, rolled, neededRoll }: Hit): RolledAgain {
  const die = rollAttackDie(action, by);
  return { die, total: die.natural + sumOf(rolled.modifiers), hit: hits(die, neededRoll) };
}

function extraRolls(action: Action, hit: Hit): Critical | null {
  const isCritical = hit.rolled.die.natural === 20 && hit.neededRoll <= 20;
  tellVerdict(action, hit, isCritical);
  if (!isCritical) return null;
  let times = 1;
  let instantKill = false;
  for (let left = extraRollCount(hit.weapon); left > 0; left--) {
    const extra = rollAgain(action, hit);
    action.tell({ type: "extraRoll", on: hit.by.id, ...extra });
    if (extra.hit) times++;
    if (extra.die.natural === 20) instantKill = true;
    if (extra.die.natural === 1 && hit.neededRoll > 1) break;
  }
  return { times, bonus: 0, instantKill };
}

function standard(action: Action, hit: Hit): Critical | null {
  action.unsettled = hit.rolled;
  const confirm = rollAgain(action, hit);
  tellVerdict(action, hit, confirm.hit);
  action.tell({ type: "confirmRoll", on: hit.by.id, ...confirm });
  return confirm.hit ? { times: hit.weapon.multiplier, bonus: 0 } : null;
}

const STYLES = { graded, extraRolls, standard };

/** Tells a hit, and gives what more it earns. A player may take standard criticals in place of extra rolls. */
export function criticalOf(action: Action, hit: Hit): Critical | null {
  const { criticals } = action.rules;
  const { by, target, weapon, rolled } = hit;
  if (weapon.damage && rolled.die.natural >= weapon.threat && !isImmuneToCriticals(action.rules, target))
    return STYLES[criticals === "extraRolls" && by.profile.criticalStyle === "standard" ? "standard" : criticals](
      action,
      hit,
    );
  tellVerdict(action, hit, false);
  return null;
}

/** A minor NPC dies. Anyone else falls to −1, unless the damage took it lower. */
export function killInstantly(action: Action, victim: MutableCreature): void {
  if (has(victim, "dead") && victim.profile.rank === "minor") return;
  action.tell({ type: "instantKill", on: victim.id });
  if (victim.profile.rank === "minor") die(action, victim, "instantKill");
  else {
    victim.hp = Math.min(victim.hp, -1);
    settleVitality(action, victim, "dying");
  }
}
