import { engagingOf } from "../../foundry/world/creatures.ts";
import { findParticipant, type Participant, participantOfToken } from "../../foundry/world/participants.ts";
import { knownOf } from "../../foundry/world/secrets.ts";
import type { Point } from "../../rules/mechanics/distance.ts";
import { MapDrawing } from "./layer.ts";

const BLOOD = 0xe5483a;
const OUTLINE = 0x1a0c0a;

/** An arrowhead on the line between two centres, set to one side so that a mutual engagement shows as two. */
function arrow(from: Point, to: Point, size: number): number[] {
  const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
  const along = { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
  const shape = [
    [0.2, 0.14],
    [-0.02, 0.01],
    [-0.02, 0.095],
    [-0.2, 0.095],
    [-0.2, 0.185],
    [-0.02, 0.185],
    [-0.02, 0.27],
  ] as const;
  return shape.flatMap(([ahead, aside]) => [
    (from.x + to.x) / 2 + (along.x * ahead - along.y * aside) * size,
    (from.y + to.y) / 2 + (along.y * ahead + along.x * aside) * size,
  ]);
}

/** Its middle, if this user both knows of it and has it in view. */
function seenAt(participant: Participant | null): Point | null {
  const token = participant?.token?.object;
  return participant && token?.isVisible && knownOf(participant).presence ? token.center : null;
}

function draw(drawing: MapDrawing): void {
  const graphics = drawing.fresh();
  if (!graphics || !canvas.scene) return;
  for (const token of canvas.tokens?.placeables ?? []) {
    const engager = participantOfToken(token.document);
    for (const id of engager ? engagingOf(engager) : []) {
      const [from, to] = [seenAt(engager), seenAt(findParticipant(id))];
      if (from && to)
        graphics
          .lineStyle(2, OUTLINE, 1)
          .beginFill(BLOOD, 1)
          .drawPolygon(arrow(from, to, canvas.scene.grid.size))
          .endFill();
    }
  }
}

/** Everyone can see who engages whom: an arrow runs from the engager to its foe. */
export function registerEngagementLines(): void {
  const drawing = new MapDrawing();
  let isDue = false;
  for (const hook of ["canvasReady", "refreshToken", "updateToken", "deleteToken"] as const) {
    Hooks.on(hook, () => {
      if (isDue) return;
      isDue = true;
      requestAnimationFrame(() => {
        isDue = false;
        draw(drawing);
      });
    });
  }
}
