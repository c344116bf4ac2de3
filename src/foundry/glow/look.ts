import { isGuttering, type Light } from "../../rules/light/lights.ts";
import { scaleOf } from "../world/scale.ts";

export interface Look {
  readonly dim: number;
  readonly bright: number;
  readonly color: string;
  readonly alpha: number;
  readonly animation: { readonly type: "torch" | null };
}

const FLAME = { color: "#ff9a3c", alpha: 0.25, animation: { type: "torch" } } as const;
const MAGIC = { color: "#cfe3ff", alpha: 0.15, animation: { type: null } } as const;

export function inUnitsOf({ grid }: Scene.Implementation, feet: number): number {
  return Math.round((100 * feet) / scaleOf(grid).feetPerUnit) / 100;
}

/** It is bright for half of its reach, until it gutters. */
export function lookOf(scene: Scene.Implementation, light: Light): Look {
  const dim = inUnitsOf(scene, light.radius);
  const bright = isGuttering(light) ? 0 : inUnitsOf(scene, light.radius / 2);
  return { dim, bright, ...(light.isFlame ? FLAME : MAGIC) };
}
