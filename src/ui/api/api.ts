import { attackWithSelected } from "../commands/attack.ts";
import { use } from "../hotbar.ts";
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

/** `game.system.api`. What is here keeps working in every later release. */
const api = {
  attack: async (options: AttackOptions = {}) => raise(attackIntent(options)),
  maneuver: async (options: ManeuverOptions) => raise(maneuverIntent(options)),
  turn,
  damage: (options: AmountOptions = {}) => changeHitPoints("damage", options),
  heal: (options: AmountOptions = {}) => changeHitPoints("heal", options),
  attackWithSelected,
  morale,
  reaction,
  use,
};

export function registerApi(): void {
  Object.assign(game.system, { api });
}
