import { t } from "../../foundry/core/i18n.ts";
import { Lazy } from "../../foundry/core/lazy.ts";
import { type Odds, oddsOf } from "../../foundry/world/odds.ts";
import type { ActionReport } from "../../foundry/cards/reports.ts";
import type { ImportOptions } from "../../foundry/setup/import-monsters.ts";
import { mainParty } from "../../foundry/world/party.ts";
import { COMMANDS } from "../commands/load.ts";
import type { Shortcut } from "../commands/shortcut.ts";
import { openEntry, WINDOWS } from "../menus/directory.ts";
import type { CallSaveOptions, SaveOptions, UseAbilityOptions } from "./abilities.ts";
import {
  type AmountOptions,
  attackIntent,
  type AttackOptions,
  changeHitPoints,
  maneuverIntent,
  type ManeuverOptions,
  morale,
  reaction,
  turn,
} from "./actions.ts";
import { raise } from "./checked.ts";
import type { ForecastReport } from "../../forecast/runs/report.ts";
import type { Exploration } from "../../rules/deals/dungeon.ts";
import type { Wandering } from "../../rules/model/expedition.ts";
import type { ExploreOptions, WanderingOptions } from "./dungeon.ts";
import type { ForecastOptions } from "./forecast.ts";
import type { RolledTreasure, TreasureOptions } from "./treasure.ts";
import type { ReturnOptions } from "./party.ts";
import type { Span } from "./time.ts";
import { ApiError } from "./who.ts";

const ABILITIES = new Lazy(() => import("./abilities.ts"));
const TREASURE = new Lazy(() => import("./treasure.ts"));
const TIME = new Lazy(() => import("./time.ts"));
const FORECAST = new Lazy(() => import("./forecast.ts"));
const DUNGEON = new Lazy(() => import("./dungeon.ts"));
const TOWN = new Lazy(() => import("./party.ts"));

const OPENERS = {
  rules: () => openEntry(WINDOWS.rules),
  tables: () => openEntry(WINDOWS.criticalTables),
  import: () => openEntry(WINDOWS.importer),
  forecast: () => openEntry(WINDOWS.forecast),
  turn: () => openEntry(WINDOWS.turn),
  save: () => COMMANDS.use(({ callForSave }) => callForSave()),
};

async function open(name: keyof typeof OPENERS): Promise<void> {
  if (!Object.hasOwn(OPENERS, name))
    throw new ApiError(t("Notice.noSuchWindow", { name, names: Object.keys(OPENERS).join(", ") }));
  await OPENERS[name]();
}

async function importMonsters(text: string, options?: ImportOptions): Promise<Actor.Implementation[]> {
  return (await import("../../foundry/setup/import-monsters.ts")).importStatBlocks(text, options);
}

/** `game.system.api`. What is here keeps working in every later release. */
const api = {
  attack: async (options: AttackOptions = {}): Promise<ActionReport> => raise(attackIntent(options)),
  maneuver: async (options: ManeuverOptions): Promise<ActionReport> => raise(maneuverIntent(options)),
  turn,
  useAbility: async (options: UseAbilityOptions): Promise<ActionReport | null> =>
    (await ABILITIES.load()).useAbility(options),
  callSave: async (options: CallSaveOptions): Promise<ActionReport | null> =>
    (await ABILITIES.load()).callSave(options),
  save: async (options: SaveOptions): Promise<ActionReport> => (await ABILITIES.load()).save(options),
  damage: (options: AmountOptions = {}): Promise<ActionReport | null> => changeHitPoints("damage", options),
  heal: (options: AmountOptions = {}): Promise<ActionReport | null> => changeHitPoints("heal", options),
  odds: (options: AttackOptions | ManeuverOptions = {}): Odds =>
    oddsOf("maneuver" in options ? maneuverIntent(options) : attackIntent(options)),
  treasure: async (type: string, options?: TreasureOptions): Promise<RolledTreasure> =>
    (await TREASURE.load()).treasure(type, options),
  forecast: async (options: ForecastOptions): Promise<ForecastReport> => (await FORECAST.load()).forecast(options),
  import: importMonsters,
  attackWithSelected: (): Promise<void> => COMMANDS.use(({ attackWithSelected }) => attackWithSelected()),
  party: mainParty,
  returnToTown: async (options: ReturnOptions = {}): Promise<ActionReport> => (await TOWN.load()).returnToTown(options),
  passTime: async (span: Span): Promise<ActionReport> => (await TIME.load()).passTime(span),
  explore: async (what: Exploration, options?: ExploreOptions): Promise<ActionReport> =>
    (await DUNGEON.load()).explore(what, options),
  wandering: async (options?: WanderingOptions): Promise<Wandering> => (await DUNGEON.load()).wandering(options),
  morale,
  reaction,
  use: (what: string | Shortcut, options?: { confirm?: boolean }): Promise<void> =>
    COMMANDS.use(({ useShortcut }) => useShortcut(what, options)),
  open,
};

export type Api = typeof api;

export function registerApi(): void {
  Object.assign(game.system, { api });
}
