import { registerCombat } from "./combat.ts";
import { registerStatusEffects } from "./data/conditions.ts";
import { registerModels } from "./data/models.ts";
import { registerDefaultArtwork } from "./default-artwork.ts";
import { warnOfFaultyBuild } from "./faulty-builds.ts";
import { catchRolls } from "./listeners/caught-rolls.ts";
import { giveDefaults } from "./listeners/defaults.ts";
import { watchHitPoints } from "./listeners/hit-points.ts";
import { watchItems } from "./listeners/items.ts";
import { listenAsReferee } from "./listeners/referee.ts";
import { watchReports } from "./requests/reports.ts";
import { registerSettings } from "./settings.ts";
import { watchRules } from "./world-rules.ts";

/** Settings come first, since everything after them reads the rules. */
export function registerDocuments(): void {
  registerSettings();
  watchRules();
  registerModels();
  registerStatusEffects();
  registerCombat();
  giveDefaults();
  watchHitPoints();
  watchItems();
  catchRolls();
  watchReports();
  listenAsReferee();
  // It builds on whichever classes the rest have registered.
  registerDefaultArtwork();
  Hooks.once("ready", warnOfFaultyBuild);
}
