import { SECONDS_PER_ROUND } from "../../engine/durations.ts";
import { type Almanac, AlmanacSchema } from "../../rules/model/almanac.ts";
import { readStoredJson } from "./stored-json.ts";
import { SYSTEM_ID } from "./system.ts";

let read: { text: string; almanac: Almanac | null } = { text: "", almanac: null };

/** Null until a referee has first been on duty. Every snapshot reads it, so it is parsed only when it changes. */
export function storedAlmanac(): Almanac | null {
  const text = game.settings.get(SYSTEM_ID, "almanac");
  if (text !== read.text) read = { text, almanac: readStoredJson(AlmanacSchema, text) };
  return read.almanac;
}

/** The time that the rules have reached, in seconds. The world's own clock may have been wound back from it. */
export function timeNow(): number {
  return storedAlmanac()?.now ?? Math.floor(game.time.worldTime);
}

/** The almanac changes with every round, so it stands apart from the settings for which all is redrawn. */
export function registerClock(): void {
  // Foundry moves its own clock by this for each round of a combat.
  CONFIG.time.roundTime = SECONDS_PER_ROUND;
  let last: number | undefined;
  const onChange = (): void => {
    const time = timeNow();
    const seconds = time - (last ?? time);
    last = time;
    if (seconds) Hooks.callAll("whatPriceGlory.timePassed", { seconds, time });
  };
  game.settings.register(SYSTEM_ID, "almanac", { scope: "world", config: false, type: String, default: "", onChange });
  Hooks.once("ready", () => (last = storedAlmanac()?.now));
}
