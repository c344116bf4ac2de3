import * as v from "valibot";
import { DEFAULT_RULES, RulesSchema } from "../../rules/game/settings.ts";
import { AC_DISPLAYS } from "../../rules/mechanics/armor-class.ts";
import { SYSTEM_ID } from "./system.ts";

/** How the table is run and shown. None of these changes an outcome. */
export const TableSettingsSchema = v.strictObject({
  acDisplay: v.picklist(AC_DISPLAYS),
  woundWording: v.picklist(["graphic", "restrained"]),
  applyOutcomes: v.picklist(["atOnce", "onClick"]),
  /** Who throws the dice that follow an attack: the referee, players their own, or the GM too by hand. */
  followUpDice: v.picklist(["referee", "players", "everyone"]),
  showMonsterNumbers: v.boolean(),
});

export const RuleSettingsSchema = v.omit(RulesSchema, ["criticalRows"]);

const SettingsSchema = v.object({
  ...RuleSettingsSchema.entries,
  ...TableSettingsSchema.entries,
  /** The id of the GM's own RollTable; blank for the shipped one. */
  criticalTableId: v.string(),
  /** The wandering monsters where there is no map, as a scene's flag holds them. */
  wandering: v.string(),
  /** Goes up each time that a GM shows everyone the Dungeon turn window. */
  turnShown: v.number(),
  /** The claim of the tab that referees, and the last claim to have been given up. */
  referee: v.string(),
  relieved: v.string(),
  formatVersion: v.number(),
  /** The compendium that a migration has unlocked, and must lock again even if it is interrupted. */
  unlockedPack: v.string(),
  welcomed: v.boolean(),
});
export type Settings = v.InferOutput<typeof SettingsSchema>;

export const DEFAULTS: Settings = v.parse(SettingsSchema, {
  ...DEFAULT_RULES,
  acDisplay: "both9",
  woundWording: "graphic",
  applyOutcomes: "atOnce",
  followUpDice: "referee",
  showMonsterNumbers: false,
  criticalTableId: "",
  wandering: "",
  turnShown: 0,
  referee: "",
  relieved: "",
  formatVersion: 0,
  unlockedPack: "",
  welcomed: false,
});

export const SETTING_KEYS = Object.keys(DEFAULTS) as (keyof Settings)[];

const TYPES = { string: String, boolean: Boolean, number: Number };
const listeners: ((key: keyof Settings) => void)[] = [];

export function onSettingChange(listener: (key: keyof Settings) => void): void {
  listeners.push(listener);
}

/** Each is a world setting of its own, so that a macro can read or set it. The Rules window edits them. */
export function registerSettings(): void {
  const typeOf: Partial<Record<string, unknown>> = TYPES;
  for (const key of SETTING_KEYS) {
    game.settings.register(SYSTEM_ID, key, {
      scope: "world",
      config: false,
      type: (typeOf[typeof DEFAULTS[key]] ?? Object) as never,
      default: DEFAULTS[key],
      onChange: () => {
        for (const listener of listeners) listener(key);
      },
    });
  }
}

/** A value that a macro set wrongly reads as the default. */
export function setting<Key extends keyof Settings>(key: Key): Settings[Key] {
  const anyKey: keyof Settings = key;
  const stored: unknown = game.settings.get(SYSTEM_ID, anyKey);
  return v.is(SettingsSchema.entries[anyKey], stored) ? (stored as Settings[Key]) : DEFAULTS[key];
}

let saving = 0;

export function isSavingSettings(): boolean {
  return saving > 0;
}

export async function changeSettings(changes: Partial<Settings>): Promise<void> {
  saving++;
  try {
    for (const key of SETTING_KEYS) {
      const value = changes[key];
      if (value !== undefined && JSON.stringify(value) !== JSON.stringify(setting(key)))
        await game.settings.set(SYSTEM_ID, key, value);
    }
  } finally {
    saving--;
  }
}
