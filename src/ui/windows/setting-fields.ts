import * as v from "valibot";
import { t } from "../../foundry/core/i18n.ts";
import { setting, TableSettingsSchema } from "../../foundry/core/settings.ts";
import { worldRules } from "../../foundry/core/world-rules.ts";
import { changeChoices } from "../../foundry/setup/house-rules.ts";
import { type Choices, ChoicesSchema } from "../../foundry/setup/rules-format.ts";
import { idleSettings, switchesBy } from "../../rules/game/idle-settings.ts";
import { FINER_NAMES } from "../../rules/game/settings.ts";
import { DEGREE_MARGINS } from "../../rules/mechanics/degrees.ts";
import { DEGREES } from "../../rules/model/events.ts";
import { RUNGS } from "../../rules/packets/dying/ladder.ts";
import type { LadderView, SettingView } from "../contexts/windows.ts";
import { signed } from "../format/numbers.ts";
import { controlValue, type WindowControl } from "./window.ts";

export type FieldKey = Exclude<keyof Choices, "dyingLadder">;

/** The pages of the Rules window that list settings, and the groups on each. */
export const FIELD_GROUPS = {
  packets: { shared: switchesBy("shared"), glory: switchesBy("glory"), d20house: switchesBy("d20house") },
  finer: { finer: FINER_NAMES.filter((name) => name !== "dyingLadder") },
  table: { table: v.keyof(TableSettingsSchema).options },
} satisfies Record<string, Record<string, readonly FieldKey[]>>;

/** Why a setting does nothing just now; blank if it does something. */
function idleNote(key: keyof Choices): string {
  const idle: Partial<Record<string, string>> = idleSettings(worldRules());
  const cause = idle[key];
  if (!cause) return "";
  if (key === "criticals") return t("Rules.idle.criticals");
  return cause === "criticals" ? t("Rules.idle.notGraded") : t("Rules.idle.off", { name: t(`Setting.${cause}.name`) });
}

/** `prefix` keeps the ids of two windows apart. */
export function fieldView(key: FieldKey, prefix: string): SettingView {
  const schema = ChoicesSchema.entries[key];
  const options: readonly string[] | null = "options" in schema ? schema.options : null;
  return {
    key,
    id: `${prefix}-${key}`,
    label: t(`Setting.${key}.name`),
    hint: t(`Setting.${key}.hint`),
    value: setting(key),
    options: options && Object.fromEntries(options.map((option) => [option, t(`Setting.${key}.options.${option}`)])),
    idle: idleNote(key),
    locked: !game.user.isGM,
  };
}

function marginText(index: number): string {
  const [least = -Infinity, next = Infinity] = DEGREES.slice(index, index + 2).map((degree) => DEGREE_MARGINS[degree]);
  const words = { least: signed(least), most: signed(next - 1) };
  if (least === next - 1) return t("Rules.margin.exact");
  return t(`Rules.margin.${least === -Infinity ? "below" : next === Infinity ? "above" : "between"}`, words);
}

export function ladderView(): LadderView {
  const ladder = setting("dyingLadder");
  return {
    idle: idleNote("dyingLadder"),
    results: Object.fromEntries(RUNGS.map((rung) => [rung, t(`Rules.rung.${rung}`)])),
    rungs: DEGREES.map((degree, index) => ({
      degree,
      label: t(`Degree.${degree}`),
      margin: marginText(index),
      value: ladder[degree],
    })).toReversed(),
  };
}

/** Writes the one setting that a control stands for. */
export async function changeField(control: WindowControl): Promise<void> {
  const { name, dataset } = control;
  const value = controlValue(control);
  const degree = dataset["degree"];
  await changeChoices(({ dyingLadder }) =>
    degree ? { dyingLadder: { ...dyingLadder, [degree]: value } } : { [name]: value },
  );
}
