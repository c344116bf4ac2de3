import { Lazy } from "../../foundry/core/lazy.ts";

/** Fetched with the first hoard, since it brings the tables. */
export const HOARDS = new Lazy(() => import("./treasure.ts"));
