import { strict, unsupported } from "./strict.ts";

type Listener = (...args: unknown[]) => unknown;

const RETIRED = ["renderChatMessage", "getChatLogEntryContext", "getActorDirectoryEntryContext"];
const entries = new Map<string, { id: number; listener: Listener; once: boolean }[]>();
let lastId = 0;

function add(name: string, listener: Listener, once: boolean): number {
  if (RETIRED.includes(name)) unsupported(`hook "${name}"`);
  entries.set(name, [...(entries.get(name) ?? []), { id: ++lastId, listener, once }]);
  return lastId;
}

function off(name: string, which: number | Listener): void {
  entries.set(
    name,
    (entries.get(name) ?? []).filter(({ id, listener }) => id !== which && listener !== which),
  );
}

/** Calls each listener as its answer is asked for. One that throws is logged, and the rest still run. */
export function* answers(name: string, args: unknown[]): Generator {
  for (const { id, listener, once } of entries.get(name) ?? []) {
    if (once) off(name, id);
    try {
      yield listener(...args);
    } catch (error) {
      console.error(`A listener of "${name}" threw.`, error);
    }
  }
}

export const Hooks = strict("Hooks", {
  on: (name: string, listener: Listener, { once = false } = {}): number => add(name, listener, once),
  once: (name: string, listener: Listener): number => add(name, listener, true),
  off,
  call(name: string, ...args: unknown[]): boolean {
    for (const answer of answers(name, args)) if (answer === false) return false;
    return true;
  },
  callAll(name: string, ...args: unknown[]): true {
    Array.from(answers(name, args));
    return true;
  },
});
