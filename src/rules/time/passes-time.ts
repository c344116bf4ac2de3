import type { Intent } from "../model/intent.ts";

export function passesTime(intent: Intent): boolean {
  return intent.do === "passTime" || intent.do === "rest" || (intent.do === "returnToTown" && intent.days > 0);
}
