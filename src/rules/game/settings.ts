import * as v from "valibot";
import { keysOf, pick, pluck } from "../../engine/records.ts";
import { listOf } from "../../engine/values.ts";
import type { Declarations, PresetName } from "../model/declarations.ts";
import type { NameIn, NameWhere, Rules } from "../model/declared.ts";
import { CRITICAL_ROWS, tableFaults } from "../packets/critical-table/rows.ts";
import { DECLARATIONS, tableOf } from "./rulebook.ts";
import { CriticalRowSchema } from "./schemas.ts";

const SETTINGS = tableOf("settings");

export const RulesSchema = v.strictObject({
  ...pluck(SETTINGS, "schema"),
  criticalRows: v.pipe(
    listOf(CriticalRowSchema),
    v.check(
      (rows) => !tableFaults(rows).length,
      "the rows must cover each total from 3 to 18 once, with readable rounds",
    ),
  ),
});

declare module "../../engine/vocabulary.ts" {
  interface Register {
    rules: Readonly<v.InferOutput<typeof RulesSchema>>;
  }
}

export const DEFAULT_RULES: Rules = { ...pluck(SETTINGS, "usual"), criticalRows: CRITICAL_ROWS };

/** The settings that a preset sets. */
export type SwitchName = NameWhere<"settings", { presets: unknown }>;
export type Switches = Pick<Rules, SwitchName>;

export const SWITCH_NAMES = keysOf(SETTINGS).filter((name): name is SwitchName => "presets" in SETTINGS[name]);
export const FINER_NAMES = keysOf(SETTINGS).filter(
  (name): name is Exclude<NameIn<"settings">, SwitchName> => !("presets" in SETTINGS[name]),
);

const BY_SWITCH = pluck(pick(SETTINGS, SWITCH_NAMES), "presets");

export const PRESETS: Record<PresetName, Switches> = {
  glory: pluck(BY_SWITCH, "glory"),
  d20house: pluck(BY_SWITCH, "d20house"),
  combined: pluck(BY_SWITCH, "combined"),
};

function isInPlay({ settings = {} }: Declarations, rules: Rules): boolean {
  const switches = SWITCH_NAMES.filter((name) => name in settings);
  return !switches.length || switches.some((name) => rules[name] !== false && rules[name] !== "off");
}

/** The purposes of the dice whose every face matters to some packet in play, whatever their own records say. */
export function facesReadUnder(rules: Rules, declarations = DECLARATIONS): string[] {
  return declarations.flatMap((each) => (each.readsFacesOf && isInPlay(each, rules) ? each.readsFacesOf : []));
}
