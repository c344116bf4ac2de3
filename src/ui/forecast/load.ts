import { Lazy } from "../../foundry/core/lazy.ts";

export const FAIR_FIGHT = new Lazy(() => import("./open-fair-fight.ts"));
