import { t } from "../../foundry/i18n.ts";
import { type Odds, oddsOf } from "../../foundry/odds.ts";
import type { ActionReport } from "../../foundry/requests/reports.ts";
import { importStatBlocks } from "../../foundry/setup/import-monsters.ts";
import { attackWithSelected } from "../commands/attack.ts";
import { openForecast } from "../forecast/forecast-window.ts";
import { use } from "../hotbar.ts";
import { openCriticalTables, openImporter, openRules } from "../windows/register.ts";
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

const WINDOWS = { rules: openRules, tables: openCriticalTables, import: openImporter, forecast: openForecast };

async function open(name: keyof typeof WINDOWS): Promise<void> {
  if (!Object.hasOwn(WINDOWS, name))
    throw new ApiError(t("Notice.noSuchWindow", { name, names: Object.keys(WINDOWS).join(", ") }));
  await WINDOWS[name]();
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
  import: importStatBlocks,
  attackWithSelected,
  morale,
  reaction,
  use,
  open,
};

export function registerApi(): void {
  Object.assign(game.system, { api });
}
