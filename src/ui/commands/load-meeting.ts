import { Lazy } from "../../foundry/core/lazy.ts";

export const MEETINGS = new Lazy(() => import("./meeting.ts"));
