import type { Notice } from "../../referee/host.ts";

/** `most` is how many rounds the referee would play at once. */
export type Leap = Extract<Notice, { about: "leap" }> & { readonly most: number };

const listeners: ((leap: Leap) => void)[] = [];

/** For the interface, which asks the GM. */
export function onLeap(listener: (leap: Leap) => void): void {
  listeners.push(listener);
}

export function tellOfLeap(leap: Leap): void {
  for (const listener of listeners) listener(leap);
}
