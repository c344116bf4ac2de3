import { t } from "../../foundry/core/i18n.ts";
import type { Answers, DialogField } from "../dialogs/dialogs.ts";
import type { Point } from "../../rules/mechanics/distance.ts";

/** Clockwise from north, as a dialog lists them. */
const COMPASS = {
  north: { x: 0, y: -1 },
  northEast: { x: 1, y: -1 },
  east: { x: 1, y: 0 },
  southEast: { x: 1, y: 1 },
  south: { x: 0, y: 1 },
  southWest: { x: -1, y: 1 },
  west: { x: -1, y: 0 },
  northWest: { x: -1, y: -1 },
};

export function directionField(): DialogField {
  return {
    name: "direction",
    label: t("Ask.direction"),
    one: Object.keys(COMPASS).map((value) => ({ value, label: t(`Compass.${value}`) })),
  };
}

export function directionOf(answers: Answers): Point | undefined {
  return Object.entries(COMPASS).find(([name]) => name === answers.text("direction"))?.[1];
}
