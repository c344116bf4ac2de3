import { inBackground } from "../../foundry/core/i18n.ts";
import { Lazy } from "../../foundry/core/lazy.ts";
import { COMMANDS } from "../commands/load.ts";
import type * as Module from "./workings.ts";

export type Workings = typeof Module;

export const WORKINGS = new Lazy<Workings>(async () => {
  // With the commands, so that nothing is left to fetch once a sheet is open.
  const [workings] = await Promise.all([import("./workings.ts"), COMMANDS.load()]);
  workings.registerOddsTooltip();
  return workings;
});

/** For a sheet that is about to be drawn. */
export async function loadWorkings(): Promise<Workings> {
  const loading = WORKINGS.load();
  // Whoever opens a sheet may not wait for it, and then nothing else would tell of a failure.
  inBackground(loading);
  const workings = await loading;
  await workings.loadPartials();
  return workings;
}
