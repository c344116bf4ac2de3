/** The numbers by which an aim is typed or stepped. An offset is from the aimer, in grid spaces. */
import { t } from "../../foundry/core/i18n.ts";
import type { Point } from "../../rules/mechanics/distance.ts";
import { named } from "../../text/units.ts";
import type { NumberAsked } from "../dialogs/dialog-numbers.ts";

export interface AimControls {
  readonly fields: readonly Omit<NumberAsked, "number">[];
  numbersOf(offset: Point): number[];
  offsetOf(numbers: readonly number[]): Point;
  /** What an arrow key makes of a number. */
  stepped(number: number, way: number): number;
}

const DEGREES_PER_RADIAN = 180 / Math.PI;
const DEGREES_A_STEP = 15;
const MOST_FEET = 100_000;

export const NO_CONTROLS: AimControls = {
  fields: [],
  numbersOf: () => [],
  offsetOf: () => ({ x: 0, y: 0 }),
  stepped: (number) => number,
};

/** A compass bearing: 0 is up the map, 90 to the right. Its offset has length 1. */
export function byBearing(): AimControls {
  const accepts = { whole: false, min: -360, max: 360, units: named("deg degree degrees") };
  const rounded = (value: number): number => Math.round(value * 1e4) / 1e4 || 0;
  return {
    fields: [{ name: "bearing", label: t("Ask.bearing"), accepts }],
    numbersOf: ({ x, y }) => [Math.round(Math.atan2(x, -y) * DEGREES_PER_RADIAN + 360) % 360],
    offsetOf: ([bearing = 0]) => ({
      x: rounded(Math.sin(bearing / DEGREES_PER_RADIAN)),
      y: rounded(-Math.cos(bearing / DEGREES_PER_RADIAN)),
    }),
    stepped: (bearing, way) => ((Math.round(bearing / DEGREES_A_STEP) + way) * DEGREES_A_STEP + 360) % 360,
  };
}

/** Feet to the right and feet up the map, stepped a space at a time. */
export function bySpot(feetPerSpace: number): AimControls {
  const accepts = { whole: false, min: -MOST_FEET, max: MOST_FEET, units: named("ft foot feet") };
  const toHalfAFoot = (feet: number): number => Math.round(feet * 2) / 2 || 0;
  return {
    fields: [
      { name: "right", label: t("Aim.right"), accepts },
      { name: "up", label: t("Aim.up"), accepts },
    ],
    numbersOf: ({ x, y }) => [x * feetPerSpace, -y * feetPerSpace].map(toHalfAFoot),
    offsetOf: ([right = 0, up = 0]) => ({ x: right / feetPerSpace, y: -up / feetPerSpace }),
    stepped: (feet, way) => toHalfAFoot(feet + way * feetPerSpace),
  };
}
