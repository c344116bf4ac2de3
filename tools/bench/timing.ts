import { median } from "./figure.ts";

const PASSES = 7;

/** The time on all threads, the compiler's and the collector's included, which is what one core would take. */
export function cpuSeconds(work: () => unknown): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

/** They take turns, so that whatever else the machine is doing weighs on all alike. */
export function medians(...measurements: (() => number)[]): number[] {
  const passes = Array.from({ length: PASSES }, () => measurements.map((measure) => measure()));
  return measurements.map((_, index) => median(passes.map((pass) => pass[index] ?? NaN)));
}
