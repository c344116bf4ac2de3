import { Lazy } from "../../foundry/core/lazy.ts";

/** Fetched with the first sheet, or else by the first command. */
export const COMMANDS = new Lazy(() => import("./all.ts"));
