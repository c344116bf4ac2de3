import { baseOf } from "../base/games.ts";
import type { Declarations } from "../model/declarations.ts";
import type { Rules } from "../model/declared.ts";
import { DECLARATIONS } from "./rulebook.ts";
import { type SwitchName, SWITCH_NAMES } from "./settings.ts";

export function switchesBy(author: Declarations["author"]): SwitchName[] {
  return SWITCH_NAMES.filter((name) => DECLARATIONS.some((each) => each.author === author && each.settings?.[name]));
}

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
