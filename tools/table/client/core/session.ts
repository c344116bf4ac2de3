import type { Breakage, Generation, Welcome } from "../../common/protocol.ts";

let welcome: Welcome | undefined;

/** The ids of the users who are connected. */
export const online = new Set<string>();

export function beginSession(given: Welcome): void {
  welcome = given;
  for (const userId of given.online) online.add(userId);
}

export function session(): Welcome {
  if (!welcome) throw new Error("The page has not joined the table.");
  return welcome;
}

export const generation = (): Generation => session().generation;
export const isBroken = (assumption: Breakage): boolean => session().broken.includes(assumption);
