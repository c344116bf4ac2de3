import { Lazy } from "../../foundry/core/lazy.ts";

export const SHOP = new Lazy(() => import("./shop-window.ts"));
export const MAKER = new Lazy(() => import("./maker-window.ts"));
