/** The edge of a circle, a cone or a line, drawn back to the walls that stop it. */
import type { Field } from "../../engine/situation.ts";
import { halfWidthAt, type Placed } from "../../rules/mechanics/area.ts";
import { type Point, wallBetween } from "../../rules/mechanics/distance.ts";

const POINTS_A_SIDE = 90;
const HALVINGS = 12;

function shares(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index / count);
}

function circleEdge({ origin, start, size }: Placed): Point[] {
  return shares(4 * POINTS_A_SIDE).map((share) => ({
    x: origin.x + Math.cos(share * 2 * Math.PI) * (start + size),
    y: origin.y + Math.sin(share * 2 * Math.PI) * (start + size),
  }));
}

function stripEdge(area: Placed): Point[] {
  const { origin, toward, start, size } = area;
  // What is aimed at a space begins at that space's near side.
  const first = start ? 0 : -0.5;
  /** `length` runs from 0 to 1, and `side` from −1 to 1. */
  const at = (length: number, side: number): Point => {
    const along = first + (size - first) * length;
    const across = side * halfWidthAt(area, along);
    return {
      x: origin.x + toward.x * (start + along) - toward.y * across,
      y: origin.y + toward.y * (start + along) + toward.x * across,
    };
  };
  const steps = shares(POINTS_A_SIDE);
  return [
    ...steps.map((share) => at(share, -1)),
    ...steps.map((share) => at(1, 2 * share - 1)),
    ...steps.map((share) => at(1 - share, 1)),
    ...steps.map((share) => at(0, 1 - 2 * share)),
  ];
}

export function areaOutline(field: Field, area: Placed, stoppedBy: "move" | "sight"): Point[] {
  const { origin } = area;
  return (area.shape === "circle" ? circleEdge(area) : stripEdge(area)).map((edge) => {
    if (!wallBetween(field, origin, edge, stoppedBy)) return edge;
    const along = (share: number): Point => ({
      x: origin.x + (edge.x - origin.x) * share,
      y: origin.y + (edge.y - origin.y) * share,
    });
    let clear = 0;
    for (let halving = 1; halving <= HALVINGS; halving++)
      if (!wallBetween(field, origin, along(clear + 2 ** -halving), stoppedBy)) clear += 2 ** -halving;
    return along(clear);
  });
}
