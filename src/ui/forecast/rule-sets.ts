import * as v from "valibot";
import { t } from "../../foundry/i18n.ts";
import { worldPackets } from "../../foundry/packets.ts";
import { type Packets, PacketSwitchesSchema, PRESET_NAMES, PRESETS } from "../../rules/settings.ts";

export interface RuleSet {
  readonly key: string;
  readonly label: string;
  readonly packets: Packets;
}

export const WORLD = "world";

/** The world's rules, and each preset with the world's finer settings. */
export function wholeRuleSets(): RuleSet[] {
  const world = worldPackets();
  return [
    { key: WORLD, label: t("Forecast.rules.world"), packets: world },
    ...PRESET_NAMES.map((key) => ({ key, label: t(`Preset.${key}.name`), packets: { ...world, ...PRESETS[key] } })),
  ];
}

/** The world's rules with one packet switched on or off. Nobody in a forecast turns undead, so that one is left out. */
export function switchedRuleSets(): RuleSet[] {
  const world = worldPackets();
  const switches = v.keyof(PacketSwitchesSchema).options.filter((key) => typeof world[key] === "boolean");
  return switches
    .filter((key) => key !== "turnUndead")
    .map((key) => ({
      key,
      label: t(world[key] ? "Forecast.rules.without" : "Forecast.rules.with", { packet: t(`Setting.${key}.name`) }),
      packets: { ...world, [key]: !world[key] },
    }));
}
