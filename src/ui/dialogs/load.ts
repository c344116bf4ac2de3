import { Lazy } from "../../foundry/core/lazy.ts";

/** For the first script, which asks few questions. */
export const DIALOGS = new Lazy(() => import("./dialogs.ts"));
