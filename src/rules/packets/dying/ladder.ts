import * as v from "valibot";
import type { Degree } from "../../model/events.ts";

/** What a dying save can do: wake at 0, become stable, stay as it is, lose 1 hit point, or die. */
export const RUNGS = ["recovers", "stable", "holds", "worsens", "dead"] as const;

const rung = v.picklist(RUNGS);

const LADDER: Record<Degree, (typeof RUNGS)[number]> = {
  terrible: "dead",
  bad: "dead",
  poor: "dead",
  barely: "worsens",
  decent: "worsens",
  good: "worsens",
  great: "stable",
  superb: "stable",
};

export const DYING_LADDER = {
  schema: v.strictObject({
    terrible: rung,
    bad: rung,
    poor: rung,
    barely: rung,
    decent: rung,
    good: rung,
    great: rung,
    superb: rung,
  }),
  usual: LADDER,
};
