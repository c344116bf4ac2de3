import { Lazy } from "../../foundry/core/lazy.ts";
import { ALL_RULES } from "../../foundry/sending/load.ts";
import { DIALOGS } from "../dialogs/load.ts";
import type * as All from "./all.ts";

export type Commands = typeof All;

/** Fetched with the first sheet, or else by the first command. */
export const COMMANDS = new Lazy<Commands>(
  async () => (await Promise.all([import("./all.ts"), DIALOGS.load(), ALL_RULES.load()]))[0],
);
