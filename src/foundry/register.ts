import { watchReports } from "./cards/reports.ts";
import { registerCombat } from "./combat.ts";
import { registerClock } from "./core/almanac.ts";
import { registerSettings } from "./core/settings.ts";
import { watchRules } from "./core/world-rules.ts";
import { registerStatusEffects } from "./data/conditions.ts";
import { registerModels } from "./data/models.ts";
import { registerDefaultArtwork } from "./default-artwork.ts";
import { warnOfFaultyBuild } from "./faulty-builds.ts";
import { catchRolls } from "./listeners/caught-rolls.ts";
import { giveDefaults } from "./listeners/defaults.ts";
import { watchHitPoints } from "./listeners/hit-points.ts";
import { watchItems } from "./listeners/items.ts";
import { listenAsReferee } from "./listeners/referee.ts";
import { maskSpeakers } from "./listeners/secret-speakers.ts";

/** Settings come first, since everything after them reads the rules. */
export function registerDocuments(): void {
  registerSettings();
  watchRules();
  registerModels();
  registerStatusEffects();
  registerCombat();
  registerClock();
  giveDefaults();
  watchHitPoints();
  watchItems();
  catchRolls();
  maskSpeakers();
  watchReports();
  listenAsReferee();
  // It builds on whichever classes the rest have registered.
  registerDefaultArtwork();
  Hooks.once("ready", warnOfFaultyBuild);
}
