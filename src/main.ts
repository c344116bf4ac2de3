import "../styles/index.css";
import { registerStatusEffects } from "./foundry/data/conditions.ts";
import { registerModels } from "./foundry/data/models.ts";
import { watchPackets } from "./foundry/packets.ts";
import { registerSettings } from "./foundry/settings.ts";
import { registerSheets } from "./ui/sheets/register.ts";

Hooks.once("init", () => {
  registerSettings();
  watchPackets();
  registerModels();
  registerStatusEffects();

  registerSheets();

  // windows

  // forecast

  // play
});
