import { MAX_DICE } from "../../engine/formula.ts";
import type { NumberField } from "../../text/number-limits.ts";
import { named } from "../../text/units.ts";

/** What a sheet's number field accepts. */
export interface Entry extends NumberField {
  /** A sign changes a `total`, is part of a `bonus`, and has no one meaning on a `target` such as an AC. */
  readonly is: "total" | "bonus" | "target";
}

export const MOST_HIT_POINTS = 1_000_000;

export const TOTAL: Entry = { is: "total", whole: true, min: 0 };

export const HIT_POINTS: Entry = { ...TOTAL, min: -MOST_HIT_POINTS, max: MOST_HIT_POINTS, units: named("hp") };
export const MOST_LEVELS = MAX_DICE;

export const GOLD = {
  ...named("pp platinum", 5),
  ...named("gp gold"),
  ...named("ep electrum", 0.5),
  ...named("sp silver", 0.1),
  ...named("cp copper", 0.01),
};
