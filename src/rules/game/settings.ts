import * as v from "valibot";
import { listOf } from "../../engine/values.ts";
import { baseOf } from "../base/games.ts";
import { CriticalRowSchema } from "../model/critical-row.ts";
import type { Degree } from "../model/events.ts";
import { CRITICAL_ROWS, tableFaults } from "../packets/critical-rows.ts";

/** What a dying save can do: wake at 0, become stable, stay as it is, lose 1 hit point, or die. */
export const RUNGS = ["recovers", "stable", "holds", "worsens", "dead"] as const;
const rung = v.picklist(RUNGS);

const LADDER: Record<Degree, (typeof RUNGS)[number]> = {
  terrible: "dead",
  bad: "dead",
  poor: "dead",
  barely: "worsens",
  decent: "worsens",
  good: "worsens",
  great: "stable",
  superb: "stable",
};

/** The settings that a preset sets. */
export const PacketSwitchesSchema = v.strictObject({
  base: v.picklist(["classic", "d20"]),
  engagement: v.boolean(),
  rollToHit: v.boolean(),
  staggeringBlows: v.boolean(),
  criticalTable: v.boolean(),
  fumbles: v.boolean(),
  criticals: v.picklist(["graded", "extraRolls", "standard"]),
  fixedDamage: v.picklist(["off", "npcs", "everyone"]),
  flatStrength: v.boolean(),
  clobbered: v.boolean(),
  sideInitiative: v.boolean(),
  maneuvers: v.boolean(),
  turnUndead: v.boolean(),
  dying: v.boolean(),
  minorNpcsDieAtZero: v.boolean(),
});
export type PacketSwitches = v.InferOutput<typeof PacketSwitchesSchema>;

export const FinerSettingsSchema = v.strictObject({
  abilityScale: v.picklist(["base", "classic", "whiteBox", "d20"]),
  engagedMissiles: v.picklist(["forbidden", "penalty"]),
  freeAttacks: v.picklist(["automatic", "offered"]),
  spellsResolve: v.picklist(["endOfRound", "nextTurn"]),
  fudgeDie: v.picklist(["fudge", "d6"]),
  turningLasts: v.picklist(["minute", "combat"]),
  initiativeRerolls: v.picklist(["base", "everyRound", "once"]),
  initiativeTies: v.picklist(["reroll", "keep"]),
  ammunition: v.boolean(),
});

export const RulesSchema = v.strictObject({
  ...PacketSwitchesSchema.entries,
  ...FinerSettingsSchema.entries,
  dyingLadder: v.strictObject({
    terrible: rung,
    bad: rung,
    poor: rung,
    barely: rung,
    decent: rung,
    good: rung,
    great: rung,
    superb: rung,
  }),
  criticalRows: v.pipe(
    listOf(CriticalRowSchema),
    v.check(
      (rows) => !tableFaults(rows).length,
      "the rows must cover each total from 3 to 18 once, with readable rounds",
    ),
  ),
});
export type Rules = Readonly<v.InferOutput<typeof RulesSchema>>;

export const PRESET_NAMES = ["glory", "d20house", "combined"] as const;
export type PresetName = (typeof PRESET_NAMES)[number];

const GLORY: PacketSwitches = {
  base: "classic",
  engagement: true,
  rollToHit: true,
  staggeringBlows: true,
  criticalTable: true,
  fumbles: true,
  criticals: "graded",
  fixedDamage: "off",
  flatStrength: false,
  clobbered: false,
  sideInitiative: false,
  maneuvers: false,
  turnUndead: false,
  dying: false,
  minorNpcsDieAtZero: false,
};
const HOUSE = {
  flatStrength: true,
  clobbered: true,
  sideInitiative: true,
  maneuvers: true,
  turnUndead: true,
  dying: true,
};

export const PRESETS: Record<PresetName, PacketSwitches> = {
  glory: GLORY,
  d20house: {
    ...GLORY,
    ...HOUSE,
    base: "d20",
    engagement: false,
    rollToHit: false,
    staggeringBlows: false,
    criticalTable: false,
    fumbles: false,
    criticals: "extraRolls",
  },
  combined: { ...GLORY, ...HOUSE, minorNpcsDieAtZero: true },
};

export const DEFAULT_RULES: Rules = {
  ...PRESETS.combined,
  abilityScale: "base",
  engagedMissiles: "forbidden",
  freeAttacks: "automatic",
  spellsResolve: "endOfRound",
  fudgeDie: "fudge",
  turningLasts: "minute",
  initiativeRerolls: "base",
  initiativeTies: "reroll",
  ammunition: false,
  dyingLadder: LADDER,
  criticalRows: CRITICAL_ROWS,
};

/** The settings that another choice leaves with nothing to do, each with that choice. */
export function idleSettings(rules: Rules): Partial<Record<keyof Rules, keyof Rules>> {
  const graded = rules.criticals === "graded";
  return {
    ...(!graded && { criticalTable: "criticals" }),
    ...(graded && !rules.rollToHit && !rules.criticalTable && { criticals: "rollToHit" }),
    ...(!rules.engagement && { engagedMissiles: "engagement", spellsResolve: "engagement" }),
    ...(!rules.engagement && !rules.maneuvers && { freeAttacks: "engagement" }),
    ...(!rules.turnUndead && { turningLasts: "turnUndead" }),
    ...(!rules.sideInitiative && { initiativeTies: "sideInitiative" }),
    ...(!rules.dying && { dyingLadder: "dying" }),
    ...(!rules.dying && baseOf(rules).vitalityAt(0) === "dead" && { minorNpcsDieAtZero: "dying" }),
  };
}
