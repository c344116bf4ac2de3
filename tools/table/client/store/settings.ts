import { asText, type Data, deepClone } from "../../common/data.ts";
import type { ApplicationV2 } from "../apps/application.ts";
import { session } from "../core/session.ts";
import { strict } from "../core/strict.ts";
import { DataField } from "../data/fields.ts";
import { collectionOfType } from "./collections.ts";
import { documentClass } from "./document-config.ts";

export interface SettingConfig {
  name?: string;
  hint?: string;
  scope?: string;
  config?: boolean;
  type?: unknown;
  default?: unknown;
  choices?: Record<string, string>;
  onChange?: (value: unknown) => void;
}

export interface MenuConfig {
  name?: string;
  label?: string;
  hint?: string;
  icon?: string;
  type: new () => ApplicationV2;
  restricted?: boolean;
}

export const settingConfigs = new Map<string, SettingConfig>();
export const menuConfigs = new Map<string, MenuConfig>();

function configOf(id: string): SettingConfig {
  const config = settingConfigs.get(id);
  if (!config) throw new Error(`"${id}" is not a registered game setting.`);
  return config;
}

function cast({ type }: SettingConfig, value: unknown): unknown {
  if (type instanceof DataField) return type.$clean(value, "setting");
  if (value === null) return null;
  if (type === Number) return Number(value);
  if (type === Boolean) return Boolean(value);
  return type === String ? asText(value) : value;
}

const storedSetting = (id: string): Data | undefined =>
  session().world.Setting.find((setting) => setting["key"] === id);

/** Several users may share one browser at the practice table, so each has their own client settings. */
const storageKey = (id: string): string => `${session().userId}.${id}`;

export function readSetting(id: string): unknown {
  const config = configOf(id);
  const json = config.scope === "world" ? storedSetting(id)?.["value"] : localStorage.getItem(storageKey(id));
  if (typeof json === "string") return cast(config, JSON.parse(json));
  return config.type instanceof DataField ? cast(config, config.default) : deepClone(config.default ?? null);
}

export async function writeSetting(id: string, value: unknown): Promise<unknown> {
  const config = configOf(id);
  const json = JSON.stringify(cast(config, value));
  const stored = storedSetting(id);
  if (config.scope !== "world") {
    localStorage.setItem(storageKey(id), json);
    announceSetting(id);
  } else if (stored) await collectionOfType("Setting").$need(String(stored["_id"])).update({ value: json });
  else await documentClass("Setting").create({ key: id, value: json });
  return value;
}

export function announceSetting(id: string): void {
  settingConfigs.get(id)?.onChange?.(readSetting(id));
}

export const settings = strict("game.settings", {
  register(namespace: string, key: string, config: SettingConfig): void {
    settingConfigs.set(`${namespace}.${key}`, config);
  },
  registerMenu(namespace: string, key: string, config: MenuConfig): void {
    menuConfigs.set(`${namespace}.${key}`, config);
  },
  get: (namespace: string, key: string): unknown => readSetting(`${namespace}.${key}`),
  set: (namespace: string, key: string, value: unknown): Promise<unknown> => writeSetting(`${namespace}.${key}`, value),
});
