import { SECONDS_PER_ROUND } from "../../engine/durations.ts";
import { delay } from "../core/delay.ts";
import { type Checks, listen } from "./check.ts";

/** How long a hook may come after its write. */
const HOOK_MS = 200;

type Step = "nextRound" | "previousRound";

/** The seconds that Foundry asks for as a combat takes that step. The combat is never saved, so nothing moves. */
async function secondsAskedFor(round: number, step: Step): Promise<unknown> {
  const combat = new Combat({ round, turn: 0 });
  let asked: unknown;
  const update = (_changes: object, options: object): Promise<void> => {
    asked = foundry.utils.getProperty(options, "worldTime.delta");
    return Promise.resolve();
  };
  await Object.assign(combat, { update })[step]();
  return asked ?? 0;
}

export const CLOCK_CHECKS: Checks = {
  /** Back first and then forward, so that the rules have nothing to play. */
  async clock() {
    let heard = 0;
    listen("updateWorldTime", () => {
      heard++;
    });
    const moved: number[] = [];
    for (const seconds of [-SECONDS_PER_ROUND, SECONDS_PER_ROUND]) {
      const before = game.time.worldTime;
      await game.time.advance(seconds);
      moved.push(game.time.worldTime - before);
    }
    await delay(HOOK_MS);
    return [
      [...moved, heard >= moved.length],
      [-SECONDS_PER_ROUND, SECONDS_PER_ROUND, true],
    ];
  },

  async roundTime() {
    const { roundTime } = CONFIG.time;
    return [
      [
        await secondsAskedFor(0, "nextRound"),
        await secondsAskedFor(1, "nextRound"),
        await secondsAskedFor(2, "previousRound"),
      ],
      [0, roundTime, -roundTime],
    ];
  },
};
