/** Paints the dark over the ground, less whatever light and sight take out of it. */
import type { Point } from "../documents/movement.ts";
import type { Scene } from "../documents/scene.ts";
import { h, part } from "../html/dom.ts";
import type { Lighting, Source } from "./sight.ts";

type Pen = CanvasRenderingContext2D;

const LONGEST_SIDE = 1600;
const NIGHT = "#05060a";
const UNLIT_SIGHT = "#8fa3b8";
/** How much of the dark each takes away. */
const CLEARS = { bright: 1, dim: 0.6, sight: 0.45 };
/** How dark the darkest is for one who is shown everything. */
const GLOOM = 0.68;
const TINT = 0.16;

function penFor(scene: Scene): Pen {
  const { width, height } = scene.dimensions;
  const scale = Math.min(1, LONGEST_SIDE / Math.max(width, height));
  const pen = h("canvas", { width: Math.ceil(width * scale), height: Math.ceil(height * scale) }).getContext("2d");
  if (!pen) throw new Error("The browser cannot draw the dark.");
  pen.scale(scale, scale);
  return pen;
}

function stamp(on: Pen, { canvas }: Pen, how: GlobalCompositeOperation, alpha = 1): void {
  on.save();
  on.resetTransform();
  Object.assign(on, { globalCompositeOperation: how, globalAlpha: alpha });
  on.drawImage(canvas, 0, 0);
  on.restore();
}

/** Where a ray first meets a wall, or else `far` along it. */
function rayEnd(from: Source, angle: number, far: number): Point {
  const [dx, dy] = [Math.cos(angle), Math.sin(angle)];
  let length = far;
  for (const { c } of from.walls) {
    const [x, y, across, down] = [c[0] - from.x, c[1] - from.y, c[2] - c[0], c[3] - c[1]];
    const slant = dx * down - dy * across;
    const [along, share] = [(x * down - y * across) / slant, (x * dy - y * dx) / slant];
    if (along > 0 && along < length && share >= 0 && share <= 1) length = along;
  }
  return { x: from.x + dx * length, y: from.y + dy * length };
}

/** Outlines all that no wall hides from a point, by a ray past each side of each wall's ends. */
function outline(pen: Pen, from: Source, far: number): void {
  const ends = from.walls.flatMap(({ c }) =>
    [0, 2].map((at) => Math.atan2(Number(c[at + 1]) - from.y, Number(c[at]) - from.x)),
  );
  const around = [-3, -2, -1, 0, 1, 2, 3].map((step) => (step * Math.PI) / 3.5);
  const angles = [...around, ...ends.flatMap((angle) => [angle - 1e-4, angle + 1e-4])].sort((a, b) => a - b);
  pen.beginPath();
  for (const { x, y } of angles.map((angle) => rayEnd(from, angle, far))) pen.lineTo(x, y);
}

function shed(pen: Pen, source: Source, colour: string, outer: number): void {
  const { x, y, bright, reach } = source;
  const glow = pen.createRadialGradient(x, y, 0, x, y, reach);
  const stop = (at: number, alpha: number): void => {
    glow.addColorStop(
      Math.min(1, at),
      colour +
        Math.round(alpha * 255)
          .toString(16)
          .padStart(2, "0"),
    );
  };
  const inner = Math.min(0.8, bright / reach);
  if (bright) stop(inner * 0.85, CLEARS.bright);
  stop(inner * 1.1, outer);
  stop(0.9, outer * 0.85);
  stop(1, 0);
  pen.fillStyle = glow;
  outline(pen, source, 2 * reach);
  pen.fill();
}

export function drawDarkness(scene: Scene | undefined, lighting: Lighting | null): void {
  const layer = part("darkness");
  if (!scene || !lighting) {
    if (layer.firstChild) layer.replaceChildren();
    return;
  }
  const { width, height, sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
  const { lights, eyes, darkness } = lighting;
  const [dark, lit] = [penFor(scene), penFor(scene)];
  for (const eye of eyes ?? []) if (eye.reach) shed(lit, eye, UNLIT_SIGHT, CLEARS.sight);
  for (const light of lights) shed(lit, light, /^#[\da-f]{6}$/i.exec(light.color ?? "")?.[0] ?? "#ffffff", CLEARS.dim);
  if (eyes) {
    const inView = penFor(scene);
    for (const eye of eyes) {
      outline(inView, eye, 2 * (width + height));
      inView.fill();
    }
    stamp(lit, inView, "destination-in");
  }
  Object.assign(dark, { fillStyle: NIGHT, globalAlpha: eyes ? 1 : darkness * GLOOM });
  if (eyes) dark.fillRect(0, 0, width, height);
  else dark.fillRect(sceneX, sceneY, sceneWidth, sceneHeight);
  stamp(dark, lit, "destination-out");
  stamp(dark, lit, "source-over", TINT);
  Object.assign(dark.canvas.style, { width: `${width}px`, height: `${height}px` });
  dark.canvas.classList.toggle("blind", eyes !== null);
  layer.replaceChildren(dark.canvas);
}
