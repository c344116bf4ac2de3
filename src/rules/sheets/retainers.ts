import { stepped } from "../base/scales.ts";

const CHA_STEPS = [4, 6, 9, 13, 16, 18];

export function mostRetainers(cha: number): number {
  return stepped(cha, 1, CHA_STEPS);
}

/** What a retainer's loyalty starts at, by its employer's CHA. */
export function firstLoyalty(cha: number): number {
  return stepped(cha, 4, CHA_STEPS);
}
