import { SECONDS_PER_ROUND } from "../../engine/durations.ts";
import { type Almanac, AlmanacSchema } from "../../rules/model/almanac.ts";
import { onSettingChange, setting } from "./settings.ts";
import { readStoredJson } from "./stored-json.ts";

let read: { text: string; almanac: Almanac | null } = { text: "", almanac: null };

/** Null until a referee has first been on duty. Every snapshot reads it, so it is parsed only when it changes. */
export function storedAlmanac(): Almanac | null {
  const text = setting("almanac");
  if (text !== read.text) read = { text, almanac: readStoredJson(AlmanacSchema, text) };
  return read.almanac;
}

/** The time that the rules have reached, in seconds. The world's own clock may have been wound back from it. */
export function timeNow(): number {
  return storedAlmanac()?.now ?? Math.floor(game.time.worldTime);
}

/** Foundry moves its own clock for each round of a combat, once it is told how long that is. */
export function registerClock(): void {
  CONFIG.time.roundTime = SECONDS_PER_ROUND;
  Hooks.once("ready", () => {
    let last = timeNow();
    onSettingChange((key) => {
      if (key !== "almanac") return;
      const [time, seconds] = [timeNow(), timeNow() - last];
      last = time;
      if (seconds) Hooks.callAll("whatPriceGlory.timePassed", { seconds, time });
    });
  });
}
