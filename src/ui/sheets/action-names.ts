import type { SheetAction } from "../contexts/sheet-controls.ts";

/** A record, so that the compiler asks for each one. */
const NAMED: Record<SheetAction, true> = {
  attack: true,
  maneuver: true,
  snatch: true,
  sunderWorn: true,
  turn: true,
  cast: true,
  drink: true,
  use: true,
  rollSave: true,
  rollCheck: true,
  explore: true,
  handle: true,
  adjustLight: true,
  give: true,
  sell: true,
  shop: true,
  handCoins: true,
  rollUp: true,
  firstAid: true,
  perform: true,
  breakEngagement: true,
  rollAbilities: true,
  rollHitPoints: true,
  levelUp: true,
  countAsDamage: true,
  rollTreasure: true,
  createItem: true,
  openItem: true,
  deleteItem: true,
  addCondition: true,
  removeCondition: true,
};

/** Foundry wants a sheet's actions with its class, before what they do has been fetched. */
export const ACTION_NAMES = Object.keys(NAMED) as SheetAction[];
