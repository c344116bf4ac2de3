import { Lazy } from "../../foundry/core/lazy.ts";

/** Fetched with the first purchase or sale, since it brings the campaign's rules. */
export const TRADE = new Lazy(() => import("./trade.ts"));
