import type { Ground, Point } from "../documents/movement.ts";
import type { Scene } from "../documents/scene.ts";
import { part } from "../html/dom.ts";

const MARGIN = 56;
/** What an open sidebar covers of the board. */
const COVERED = 300;
const ZOOM = { min: 0.1, max: 3 };

/** Where the scene's origin is on the board, and how large it is drawn. */
export const view = { x: 0, y: 0, scale: 1 };

export function setView(changes: Partial<typeof view>): void {
  const { x, y, scale } = Object.assign(view, changes);
  const { style } = part("stage");
  style.transform = `translate(${x}px, ${y}px) scale(${scale})`;
  style.setProperty("--px", `${1 / scale}px`);
}

export function fitView(scene: Scene): void {
  const { sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
  const [clientWidth, clientHeight] = [part("board").clientWidth - COVERED, part("board").clientHeight];
  const scale = Math.max(
    ZOOM.min,
    Math.min(1, (clientWidth - 2 * MARGIN) / sceneWidth, (clientHeight - 2 * MARGIN) / sceneHeight),
  );
  setView({
    scale,
    x: clientWidth / 2 - (sceneX + sceneWidth / 2) * scale,
    y: clientHeight / 2 - (sceneY + sceneHeight / 2) * scale,
  });
}

export function scenePoint({ clientX, clientY }: MouseEvent): Point {
  const { left, top } = part("board").getBoundingClientRect();
  return { x: (clientX - left - view.x) / view.scale, y: (clientY - top - view.y) / view.scale };
}

export function zoom(event: WheelEvent): void {
  const { x, y } = scenePoint(event);
  const scale = Math.min(ZOOM.max, Math.max(ZOOM.min, view.scale * (event.deltaY < 0 ? 1.1 : 1 / 1.1)));
  setView({ scale, x: view.x + x * (view.scale - scale), y: view.y + y * (view.scale - scale) });
}

export function snapped({ grid }: Ground, { x, y }: Point): Point {
  const step = grid.isGridless ? 1 : grid.size;
  return { x: Math.round(x / step) * step, y: Math.round(y / step) * step };
}
