import * as v from "valibot";
import { t } from "../../foundry/core/i18n.ts";
import { changeChoices, worldChoices } from "../../foundry/setup/house-rules.ts";
import { PRESETS, SWITCH_NAMES, type Switches } from "../../rules/game/settings.ts";
import { PRESET_NAMES } from "../../rules/model/declarations.ts";
import { CRITICAL_ROWS } from "../../rules/packets/critical-table/rows.ts";
import { extraRollCount } from "../../rules/packets/criticals.ts";
import type { PresetsView, PresetView } from "../contexts/windows.ts";
import { fixedPercent, gradeChance, isFatal, isMaiming, oneIn, tableChance } from "./chances.ts";

const TWENTY = 1 / 20;

/** A natural 20, and another on one of the extra rolls. */
function instantKillChance(multiplier: number): number {
  return TWENTY * (1 - (1 - TWENTY) ** extraRollCount({ threat: 20, multiplier }));
}

function criticalFact({ criticals }: Switches): string {
  if (criticals === "extraRolls") return t("Preset.fact.instantKill", { attacks: oneIn(instantKillChance(2)) });
  return t("Preset.fact.table", {
    attacks: oneIn(gradeChance(20, 6)),
    fatal: fixedPercent(tableChance(CRITICAL_ROWS.filter(isFatal))),
    maiming: fixedPercent(tableChance(CRITICAL_ROWS.filter(isMaiming))),
  });
}

function factsOf(switches: Switches): PresetView["facts"] {
  const { dying, minorNpcsDieAtZero, fumbles } = switches;
  const fumbling = fumbles
    ? t("Preset.fact.fumbles", { attacks: oneIn(gradeChance(1, 1, 3)) })
    : t("Preset.fact.noFumbles");
  return [
    {
      icon: "fa-skull",
      text: t(`Preset.fact.${!dying ? "deadAtZero" : minorNpcsDieAtZero ? "heroesSave" : "dyingSave"}`),
    },
    { icon: "fa-droplet", text: criticalFact(switches) },
    { icon: "fa-hand", text: fumbling },
  ];
}

/** The three presets, with the one that the switches match marked. */
export function presetsView(): PresetsView {
  const choices = worldChoices();
  const presets = PRESET_NAMES.map((name) => ({
    name,
    label: t(`Preset.${name}.name`),
    summary: t(`Preset.${name}.summary`),
    facts: factsOf(PRESETS[name]),
    chosen: SWITCH_NAMES.every((key) => choices[key] === PRESETS[name][key]),
  }));
  return { presets, isCustom: !presets.some(({ chosen }) => chosen) };
}

export async function choosePreset(name: string): Promise<void> {
  await changeChoices(() => PRESETS[v.parse(v.picklist(PRESET_NAMES), name)]);
}
