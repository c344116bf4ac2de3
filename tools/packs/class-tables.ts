/** A class's source names only what differs from its basis, whose figures are in `src/rules/base`. */
import * as v from "valibot";
import { CLASS_NAMES } from "../../src/rules/base/classes.ts";
import { classicSaves } from "../../src/rules/base/classic-classes.ts";
import type { Rules } from "../../src/rules/model/declared.ts";
import { BASES, classOf } from "../../src/rules/sheets/class-of.ts";
import { type ClassLevel, levelIn } from "../../src/rules/sheets/class-table.ts";
import { SKILL_FIELDS } from "../../src/rules/sheets/items.ts";
import { group } from "../../src/rules/sheets/fields.ts";
import type { Icons } from "./icons.ts";
import { type Fields, merged, sheetData } from "./sheet-data.ts";
import { valid, Words } from "./sources.ts";

const Class = v.picklist(CLASS_NAMES);
const Numbers = v.array(v.number());

/** A list has a value for each level, and its last serves for the rest. */
const TableSource = v.strictObject({
  levels: v.number(),
  /** From level 2. */
  xp: v.optional(Numbers),
  hitDie: v.optional(v.number()),
  /** Once it has all its Hit Dice. */
  hpPerLevel: v.optional(v.number()),
  /** A row for each three levels. */
  saves: v.optional(v.array(v.strictTuple([v.number(), v.number(), v.number(), v.number(), v.number()]))),
  slotsOf: v.optional(Class),
  skills: v.optional(v.record(v.string(), v.looseObject({ icon: Words, values: Numbers })), {}),
});

const ClassSource = v.looseObject({ basis: Class, tables: v.strictObject({ classic: TableSource, d20: TableSource }) });
type ClassSource = v.InferOutput<typeof ClassSource>;

function tableOf(base: Rules["base"], { basis, tables }: ClassSource, icons: Icons): Fields {
  const { levels, xp, hitDie, hpPerLevel, saves, slotsOf = basis, skills } = tables[base];
  const levelAt = (level: number): ClassLevel => {
    const usual = levelIn({ base }, classOf({ class: basis }, []), level);
    const ownSaves = saves?.[Math.floor((level - 1) / 3)];
    return {
      ...usual,
      xp: xp?.[level - 2] ?? usual.xp,
      hitDie: hitDie ?? usual.hitDie,
      hpBonus: hpPerLevel ? hpPerLevel * (level - usual.hitDice) : usual.hpBonus,
      saves: ownSaves ? classicSaves(ownSaves) : usual.saves,
      slots: levelIn({ base }, classOf({ class: slotsOf }, []), level).slots,
      skills: Object.values(skills).map(({ values }) => values[level - 1] ?? values.at(-1) ?? 0),
    };
  };
  return {
    skills: Object.entries(skills).map(([name, skill]) => {
      const written = Object.entries(skill).filter(([key]) => key !== "values" && key !== "icon");
      const img = icons.add(`classes/${skill.icon}`, skill.icon, "moss");
      return { name, img, ...sheetData(group(SKILL_FIELDS), Object.fromEntries(written)) };
    }),
    levels: Array.from({ length: levels }, (_, index) => levelAt(index + 1)),
  };
}

export function withTables(entry: Fields, icons: Icons): Fields {
  const source = valid(ClassSource, entry);
  const tables = { classic: tableOf("classic", source, icons), d20: tableOf("d20", source, icons) };
  return { ...merged(BASES[source.basis], source), tables };
}
