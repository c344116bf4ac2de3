/** The world's clock. Foundry keeps it in a world setting, so only a GM can move it by hand. */
import { TIME_KEY } from "../../common/protocol.ts";
import { Hooks } from "../core/hooks.ts";
import { isBroken } from "../core/session.ts";
import { strict } from "../core/strict.ts";
import { readSetting, settings, writeSetting } from "./settings.ts";

const worldTime = (): number => Number(readSetting(TIME_KEY));

export function registerTime(): void {
  let last = 0;
  settings.register("core", "time", {
    scope: "world",
    type: Number,
    default: 0,
    onChange: () => {
      const delta = worldTime() - last;
      last = worldTime();
      if (!isBroken("silentClock")) Hooks.callAll("updateWorldTime", last, delta);
    },
  });
  last = worldTime();
}

export const time = strict("game.time", {
  get worldTime(): number {
    return worldTime();
  },
  /** It adds to the time as this client knows it, so of two moves at once, one is lost. */
  async advance(seconds: number): Promise<number> {
    await writeSetting(TIME_KEY, worldTime() + seconds);
    return worldTime();
  },
});
