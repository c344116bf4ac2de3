import "../styles/index.css";
import { registerStatusEffects } from "./foundry/data/conditions.ts";
import { registerModels } from "./foundry/data/models.ts";
import { watchPackets } from "./foundry/packets.ts";
import { registerSettings } from "./foundry/settings.ts";

Hooks.once("init", () => {
  registerSettings();
  watchPackets();
  registerModels();
  registerStatusEffects();

  // sheets

  // windows

  // forecast

  // play
});
