import type { Action } from "../../engine/action.ts";
import { baseOf } from "../base/games.ts";
import type { Rules } from "../game/settings.ts";
import { die, settleVitality } from "../mechanics/vitality.ts";
import { type Creature, has, type MutableCreature } from "../model/creature.ts";
import type { CriticalRow } from "../model/critical-row.ts";
import type { AttackDie } from "../model/events.ts";
import { HIGHEST_MULTIPLIER, type Weapon } from "../model/item.ts";
import { tableRow } from "./critical-table.ts";
import { GRADED_NEEDS, gradeOf, hits, rollAttackDie } from "./roll-to-hit.ts";

export interface Hit {
  readonly by: Creature;
  readonly target: Creature;
  readonly weapon: Weapon;
  readonly die: AttackDie;
  readonly bonus: number;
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
  return target.traits.includes("immuneToCriticals") || baseOf(rules).hasNoVitals(target);
}

/** Said as soon as it is known, since the card shows the verdict while further dice are awaited. */
function declareCritical({ events }: Action): void {
  const at = events.findLastIndex(({ type }) => type === "attackRolled");
  const rolled = events[at];
  if (rolled?.type === "attackRolled") events[at] = { ...rolled, verdict: "critical" };
}

function graded(action: Action, { by, target, weapon, die: attackDie, neededRoll }: Hit): Critical | null {
  const { rollToHit, criticalTable } = action.rules;
  if (attackDie.natural !== 20 || neededRoll > GRADED_NEEDS || (!rollToHit && !criticalTable)) return null;
  declareCritical(action);
  const grade = rollToHit ? gradeOf(action, by, attackDie) : 6;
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

function rollAgain(action: Action, type: "extraRoll" | "confirmRoll", { by, bonus, neededRoll }: Hit): AttackDie {
  const again = rollAttackDie(action, by);
  action.tell({ type, on: by.id, die: again, total: again.natural + bonus, hit: hits(again, neededRoll) });
  return again;
}

function extraRolls(action: Action, hit: Hit): Critical | null {
  if (hit.die.natural !== 20 || hit.neededRoll > 20) return null;
  declareCritical(action);
  let times = 1;
  let instantKill = false;
  for (let left = extraRollCount(hit.weapon); left > 0; left--) {
    const extra = rollAgain(action, "extraRoll", hit);
    if (hits(extra, hit.neededRoll)) times++;
    if (extra.natural === 20) instantKill = true;
    if (extra.natural === 1 && hit.neededRoll > 1) break;
  }
  return { times, bonus: 0, instantKill };
}

function standard(action: Action, hit: Hit): Critical | null {
  if (!hits(rollAgain(action, "confirmRoll", hit), hit.neededRoll)) return null;
  declareCritical(action);
  return { times: hit.weapon.multiplier, bonus: 0 };
}

const STYLES = { graded, extraRolls, standard };

/** What more a hit earns, if anything. A player may take standard criticals in place of extra rolls. */
export function criticalOf(action: Action, hit: Hit): Critical | null {
  const { criticals } = action.rules;
  if (hit.die.natural < hit.weapon.threat || isImmuneToCriticals(action.rules, hit.target)) return null;
  return STYLES[criticals === "extraRolls" && hit.by.criticalStyle === "standard" ? "standard" : criticals](
    action,
    hit,
  );
}

/** A minor NPC dies. Anyone else falls to −1, unless the damage took it lower. */
export function killInstantly(action: Action, victim: MutableCreature): void {
  if (has(victim, "dead") && victim.rank === "minor") return;
  action.tell({ type: "instantKill", on: victim.id });
  if (victim.rank === "minor") die(action, victim, "instantKill");
  else {
    victim.hp = Math.min(victim.hp, -1);
    settleVitality(action, victim, "dying");
  }
}
