/** Finds the stretches of a card that tell of many creatures in turn, and names a crowd briefly. */
import type { Id } from "../../engine/values.ts";
import type { ShownEvent } from "../../referee/shown-events.ts";
import { isolate } from "../../text/isolate.ts";

/** Fewer than this are told line by line. */
export const CROWD = 6;

export type Stretch =
  | { readonly events: readonly ShownEvent[] }
  /** What befell each, in the order in which they were reached. */
  | { readonly victims: ReadonlyMap<Id, readonly ShownEvent[]> };

/** `victimOf` gives null for an event that has no place in a table, given whom the one before it was about. */
export function stretchesOf(
  events: readonly ShownEvent[],
  victimOf: (event: ShownEvent, last: Id | null) => Id | null,
): Stretch[] {
  const runs: { event: ShownEvent; victim: Id | null }[][] = [];
  let last: Id | null = null;
  for (const event of events) {
    const victim = victimOf(event, last);
    if (victim === null || last === null) runs.push([]);
    runs.at(-1)?.push({ event, victim });
    last = victim;
  }
  return runs.map((run) => {
    const victims = new Map<Id, ShownEvent[]>();
    for (const { event, victim } of run) if (victim) victims.set(victim, [...(victims.get(victim) ?? []), event]);
    return victims.size < CROWD ? { events: run.map(({ event }) => event) } : { victims };
  });
}

function spans(numbers: readonly number[]): string {
  const firsts = numbers.filter((number, index) => numbers[index - 1] !== number - 1);
  const lasts = numbers.filter((number, index) => numbers[index + 1] !== number + 1);
  return firsts.map((first, index) => (first === lasts[index] ? first : `${first}–${lasts[index] ?? ""}`)).join(", ");
}

/** "Ogre; Orc 1–3, 5; Zombie ×2". */
export function crowdName(names: readonly string[]): string {
  const kinds = new Map<string, { stem: string; numbers: number[]; count: number }>();
  for (const name of names) {
    const [, stem = name, number] = /^(.+) ([1-9]\d{0,3})$/.exec(name) ?? [];
    const key = number ? `${stem} #` : stem;
    const kind = kinds.get(key) ?? { stem, numbers: [], count: 0 };
    kind.count++;
    if (number) kind.numbers.push(Number(number));
    kinds.set(key, kind);
  }
  const kindName = ({ stem, numbers, count }: { stem: string; numbers: number[]; count: number }): string => {
    const distinct = [...new Set(numbers)].toSorted((a, b) => a - b);
    const isCounted = count > Math.max(1, distinct.length);
    return [isolate(stem), spans(distinct), isCounted ? `×${count}` : ""].filter(Boolean).join(" ");
  };
  const named = [...kinds.values()].toSorted((a, b) => a.stem.localeCompare(b.stem)).map(kindName);
  return named.join(named.some((name) => name.includes(",")) ? "; " : ", ");
}
