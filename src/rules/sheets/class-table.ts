/** A class's table by level, as it is stored, and what it gives at any level. */
import * as v from "valibot";
import { keysOf } from "../../engine/records.ts";
import { Count, Whole } from "../../engine/values.ts";
import type { Attainment } from "../base/classes.ts";
import { baseOf } from "../base/games.ts";
import type { Rules } from "../model/declared.ts";
import { SAVE_NAMES } from "../model/saves.ts";
import { count, group, text, whole } from "./fields.ts";
import { type ClassData, SKILL_FIELDS } from "./items.ts";

const LevelSchema = group({
  /** To reach this level. */
  xp: count(),
  /** The 9, the 8 and the 2 of "9d8+2". */
  hitDice: count(1),
  hitDie: count(6),
  hpBonus: whole(),
  attackBonus: whole(),
  saves: v.fallback(v.record(v.picklist(SAVE_NAMES), Whole), {}),
  /** For spell levels 1 and up. */
  slots: v.fallback(v.array(Count), []),
  /** The level of cleric that it turns as. */
  turning: count(),
  /** In the order of the table's skills. */
  skills: v.fallback(v.array(Whole), []),
});
export type ClassLevel = v.InferOutput<typeof LevelSchema>;

const SkillSchema = group({ name: text(), img: text(), ...SKILL_FIELDS });
export type ClassSkill = v.InferOutput<typeof SkillSchema>;

export interface ClassTable {
  readonly skills: readonly ClassSkill[];
  /** From level 1. */
  readonly levels: readonly ClassLevel[];
}

type Base = Pick<Rules, "base">;

export function skillsIn({ base }: Base, { tables }: ClassData): ClassSkill[] {
  return tables[base].skills.map((skill) => v.parse(SkillSchema, skill));
}

/** What the base game gives the class that this one is based on. */
function byBasis(rules: Base, { basis }: ClassData, level: number): ClassLevel {
  const at = (each: number): Attainment => baseOf(rules).attainment(basis, each);
  const { hitDice, hitDie, hpBonus, attackBonus, saves, slots } = at(level);
  const [xp, turning] = [level > 1 ? at(level - 1).nextLevel : 0, basis === "cleric" ? level : 0];
  return { xp, hitDice, hitDie, hpBonus, attackBonus, saves, slots: [...slots], turning, skills: [] };
}

/** Past its table, a class gains attack and saves as its basis does, and XP and hit points at its own last rate. */
function beyond(rules: Base, data: ClassData, end: number, level: number): ClassLevel {
  const [last, before] = [levelIn(rules, data, end), end > 1 ? levelIn(rules, data, end - 1) : null];
  const [from, to] = [byBasis(rules, data, end), byBasis(rules, data, level)];
  const rate = before ? (last.xp - before.xp) / (from.xp - byBasis(rules, data, end - 1).xp) : 1;
  const more = level - end;
  const saves = { ...last.saves };
  for (const save of keysOf(saves)) saves[save] = (saves[save] ?? 0) + (to.saves[save] ?? 0) - (from.saves[save] ?? 0);
  const rolled = Math.min(more * (last.hitDice - (before?.hitDice ?? 0)), to.hitDice - from.hitDice);
  const fixed = before && last.hitDice === before.hitDice ? more * (last.hpBonus - before.hpBonus) : null;
  return {
    ...last,
    xp: last.xp + Math.round((to.xp - from.xp) * rate),
    hitDice: last.hitDice + rolled,
    hpBonus: last.hpBonus + (fixed ?? to.hpBonus - from.hpBonus),
    attackBonus: last.attackBonus + to.attackBonus - from.attackBonus,
    saves,
    turning: last.turning && last.turning + more,
  };
}

/** For level 1 and up. A class with no table in this base game has its basis's. */
export function levelIn(rules: Base, data: ClassData, level: number): ClassLevel {
  const { levels } = data.tables[rules.base];
  if (!levels.length) return byBasis(rules, data, level);
  return level > levels.length ? beyond(rules, data, levels.length, level) : v.parse(LevelSchema, levels[level - 1]);
}
