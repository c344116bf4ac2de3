import type { ConditionName } from "../../model/condition.ts";

/** These need no rounds beside a mortal wound, since they end with it. */
export const PART_OF_MORTAL_WOUND: readonly ConditionName[] = ["shock", "reeling"];
