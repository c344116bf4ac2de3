import type { Participant } from "../../foundry/world/participants.ts";
import type { Point } from "../../rules/mechanics/distance.ts";
import type { MapDrawing } from "./layer.ts";

/** Draws an aim afresh, in grid spaces. It draws nothing for an aimer whose token is not on the map in view. */
export class AimMarks {
  readonly #graphics: PIXI.Graphics | null;
  readonly #size: number;

  constructor(drawing: MapDrawing, on: Participant | Scene.Implementation) {
    const scene = on instanceof Scene ? on : on.token?.object && on.token.parent;
    this.#graphics = scene ? drawing.fresh() : null;
    this.#size = scene?.grid.size ?? 0;
  }

  outline(points: readonly Point[], colour: number, line: number): void {
    const pixels = points.flatMap(({ x, y }) => [x * this.#size, y * this.#size]);
    this.#graphics?.lineStyle(line, colour, 0.9).beginFill(colour, 0.12).drawPolygon(pixels).endFill();
  }

  ring({ x, y }: Point, across: number, colour: number): void {
    this.#graphics?.lineStyle(4, colour, 1).drawCircle(x * this.#size, y * this.#size, (across * this.#size) / 2);
  }
}
