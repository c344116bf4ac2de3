import type { Page } from "@playwright/test";

/** A die's number of sides, and the face that it is to show. A Fudge die is [3, 1], [3, 2] or [3, 3] for -1, 0 or +1. */
export type LoadedDie = [sides: number, face: number];

declare global {
  var loadedDice: LoadedDie[];
}

/** Runs in the page before it loads: dice come from the loaded ones, and then from a seeded generator. */
export function installLoadedDice(seed: number): void {
  let state = Math.imul(seed, 2654435761) >>> 0;
  globalThis.loadedDice = [];
  const randomUniform = () => {
    const [sides, face] = globalThis.loadedDice.shift() ?? [];
    if (sides && face) return 1 - (face - 0.5) / sides;
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  Object.defineProperty(globalThis, "CONFIG", {
    configurable: true,
    set(value) {
      value.Dice.randomUniform = randomUniform;
      Object.defineProperty(globalThis, "CONFIG", { value });
    },
  });
}

/** Sets the next dice that this client throws, in order. */
export async function loadDice(page: Page, dice: LoadedDie[]): Promise<void> {
  await page.evaluate((given) => (globalThis.loadedDice = given), dice);
}

export function diceLeft(page: Page): Promise<LoadedDie[]> {
  return page.evaluate(() => globalThis.loadedDice);
}
