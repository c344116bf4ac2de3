/** What the package publishes for authors of modules. `npm run types` writes its declarations. */
import type { Id } from "../../engine/values.ts";
import type { ActionReport } from "../../foundry/cards/reports.ts";
// These two hand the engine this game's types.
import "../../rules/game/rulebook.ts";
import "../../rules/game/settings.ts";
import type { Intent } from "../../rules/model/intent.ts";

export type { ForecastReport } from "../../forecast/runs/report.ts";
export type { Odds } from "../../foundry/world/odds.ts";
export type { Hoard } from "../../rules/deals/treasure.ts";
export type { Ability } from "../../rules/model/ability.ts";
export type { GameEvent } from "../../rules/model/events.ts";
export type { CallSaveOptions, SaveOptions, UseAbilityOptions } from "./abilities.ts";
export type { AmountOptions, AttackOptions, ManeuverOptions, TurnOptions } from "./actions.ts";
export type { Api } from "./api.ts";
export type { ExploreOptions, WanderingOptions } from "./dungeon.ts";
export type { ForecastOptions } from "./forecast.ts";
export type { ReturnOptions } from "./party.ts";
export type { Span } from "./time.ts";
export type { RolledTreasure, TreasureOptions } from "./treasure.ts";
export type { Who } from "./who.ts";
export type { ActionReport, Intent };

declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "whatPriceGlory.preAction": (intent: Intent) => boolean | undefined;
      "whatPriceGlory.action": (report: ActionReport) => void;
      "whatPriceGlory.timePassed": (passed: { seconds: number; time: number }) => void;
      "whatPriceGlory.preEngage": (engager: Id, foe: Id) => boolean | undefined;
    }
  }
}
