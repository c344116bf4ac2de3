import { setTimeout as sleep } from "node:timers/promises";

/** Milliseconds that each message takes each way: fixed, or seeded and random up to `max`. */
export type Delay = number | { max: number; seed: number };

export function delaySource(delay: Delay): () => number {
  if (typeof delay === "number") return () => delay;
  let state = delay.seed >>> 0;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return (state / 2 ** 32) * delay.max;
  };
}

/** Runs jobs late, but in the order in which they came. */
export function delayLine(nextDelay: () => number): (job: () => void) => void {
  let last: Promise<unknown> = Promise.resolve();
  return (job) => {
    const delay = nextDelay();
    last = Promise.all([last, delay > 0 ? sleep(delay) : undefined]).then(job);
  };
}
