import { inBackground } from "../../foundry/i18n.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { registerOddsTooltip } from "../odds/tooltip.ts";
import { ForecastWindow, openForecast } from "./forecast-window.ts";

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
  Hooks.on("getSceneControlButtons", (controls) => {
    const tools = controls["tokens"]?.tools;
    if (!tools || !game.user.isGM) return;
    const name = "wpg-forecast";
    const onChange = (): void => {
      inBackground(openForecast());
    };
    tools[name] = { name, title, icon, order: Object.keys(tools).length + 1, button: true, onChange };
  });
  registerOddsTooltip();
}
