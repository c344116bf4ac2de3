import { delay } from "../core/delay.ts";
import type { Bench } from "./bench.ts";

/** What was seen and what the system assumes, which must be alike as JSON. Null if it cannot be tried just now. */
export type Finding = readonly [seen: unknown, assumed: unknown] | null;

export type Checks = Readonly<Record<string, (bench: Bench) => Finding | Promise<Finding>>>;

const POLL_MS = 50;
const MOST_POLLS = 200;

export async function until(isSo: () => unknown, what: string): Promise<void> {
  for (let polls = 0; !isSo(); polls++) {
    if (polls === MOST_POLLS) throw new Error(`Waited in vain for ${what}.`);
    await delay(POLL_MS);
  }
}

const listening = new Set<() => void>();

/** Listens to a hook until the check in hand is over, however it ends. */
export function listen<Name extends Hooks.HookName>(name: Name, listener: Hooks.Function<Name>): void {
  Hooks.on(name, listener);
  listening.add(() => {
    Hooks.off(name, listener);
  });
}

export function stopListening(): void {
  for (const stop of listening) stop();
  listening.clear();
}
