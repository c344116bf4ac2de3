import { SYSTEM_ID } from "../../foundry/system.ts";
import { registerOddsTooltip } from "../odds/tooltip.ts";
import { ForecastWindow } from "./forecast-window.ts";

export function registerForecast(): void {
  const { title, icon } = ForecastWindow.DEFAULT_OPTIONS.window;
  game.settings.registerMenu(SYSTEM_ID, "forecast", {
    name: title,
    label: title,
    hint: "WPG.Forecast.hint",
    icon,
    type: ForecastWindow,
    restricted: true,
  });
  registerOddsTooltip();
}
