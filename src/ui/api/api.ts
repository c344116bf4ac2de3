import { t } from "../../foundry/core/i18n.ts";
import { type Odds, oddsOf } from "../../foundry/world/odds.ts";
import type { ActionReport } from "../../foundry/cards/reports.ts";
import type { ImportOptions } from "../../foundry/setup/import-monsters.ts";
import { attackWithSelected } from "../commands/attack.ts";
import { use } from "../hotbar/shortcuts.ts";
import { openEntry, WINDOWS } from "../menus/directory.ts";
import {
  type AmountOptions,
  attackIntent,
  type AttackOptions,
  changeHitPoints,
  maneuverIntent,
  type ManeuverOptions,
  morale,
  raise,
  reaction,
  turn,
} from "./actions.ts";
import { ApiError } from "./who.ts";

const OPENABLE = {
  rules: WINDOWS.rules,
  tables: WINDOWS.criticalTables,
  import: WINDOWS.importer,
  forecast: WINDOWS.forecast,
};

async function open(name: keyof typeof OPENABLE): Promise<void> {
  if (!Object.hasOwn(OPENABLE, name))
    throw new ApiError(t("Notice.noSuchWindow", { name, names: Object.keys(OPENABLE).join(", ") }));
  await openEntry(OPENABLE[name]);
}

async function importMonsters(text: string, options?: ImportOptions): Promise<Actor.Implementation[]> {
  return (await import("../../foundry/setup/import-monsters.ts")).importStatBlocks(text, options);
}

/** `game.system.api`. What is here keeps working in every later release. */
const api = {
  attack: async (options: AttackOptions = {}): Promise<ActionReport> => raise(attackIntent(options)),
  maneuver: async (options: ManeuverOptions): Promise<ActionReport> => raise(maneuverIntent(options)),
  turn,
  damage: (options: AmountOptions = {}): Promise<ActionReport | null> => changeHitPoints("damage", options),
  heal: (options: AmountOptions = {}): Promise<ActionReport | null> => changeHitPoints("heal", options),
  odds: (options: AttackOptions | ManeuverOptions = {}): Odds =>
    oddsOf("maneuver" in options ? maneuverIntent(options) : attackIntent(options)),
  import: importMonsters,
  attackWithSelected,
  morale,
  reaction,
  use,
  open,
};

export function registerApi(): void {
  Object.assign(game.system, { api });
}
