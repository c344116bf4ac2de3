import { t } from "../../foundry/core/i18n.ts";
import { worldRules } from "../../foundry/core/world-rules.ts";
import { PRESETS, SWITCH_NAMES } from "../../rules/game/settings.ts";
import { PRESET_NAMES } from "../../rules/model/declarations.ts";
import type { Rules } from "../../rules/model/declared.ts";

export interface RuleSet {
  readonly key: string;
  readonly label: string;
  readonly rules: Rules;
}

export const WORLD = "world";

/** The world's rules, and each preset with the world's finer settings. */
export function wholeRuleSets(): RuleSet[] {
  const world = worldRules();
  return [
    { key: WORLD, label: t("Forecast.rules.world"), rules: world },
    ...PRESET_NAMES.map((key) => ({ key, label: t(`Preset.${key}.name`), rules: { ...world, ...PRESETS[key] } })),
  ];
}

/** The world's rules with one packet switched on or off. */
export function switchedRuleSets(): RuleSet[] {
  const world = worldRules();
  const switches = SWITCH_NAMES.filter((key) => typeof world[key] === "boolean");
  return switches.map((key) => ({
    key,
    label: t(world[key] ? "Forecast.rules.without" : "Forecast.rules.with", { packet: t(`Setting.${key}.name`) }),
    rules: { ...world, [key]: !world[key] },
  }));
}
