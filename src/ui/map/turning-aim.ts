import { has } from "../../engine/conditions.ts";
import type { Participant } from "../../foundry/world/participants.ts";
import { knownOf } from "../../foundry/world/secrets.ts";
import { readSnapshot } from "../../foundry/world/snapshot.ts";
import type { Point } from "../../rules/mechanics/distance.ts";
import { isInSemicircle, semicircleOutline } from "../../rules/packets/turn-undead/area.ts";
import type { MapDrawing } from "./layer.ts";

const HOLY_LIGHT = 0xf2c94c;

/** Draws the cleric's semicircle, and rings those in it whom this user can see. Gives their names. */
export function drawAim(drawing: MapDrawing, participant: Participant, toward: Point): string[] {
  const { situation, participants, combat } = readSnapshot([participant.id]);
  const { field, creatures } = situation;
  const cleric = creatures.get(participant.id);
  const size = participant.token?.parent?.grid.size ?? 0;
  if (!cleric) return [];
  const graphics = participant.token?.object ? drawing.fresh() : null;
  // A grid's own measure reaches into the corners, so the true semicircle is drawn brighter inside it.
  for (const [measure, line] of [
    [field, 1],
    [{ ...field, grid: "gridless" }, 3],
  ] as const) {
    const outline = semicircleOutline(measure, cleric, toward).flatMap(({ x, y }) => [x * size, y * size]);
    graphics?.lineStyle(line, HOLY_LIGHT, 0.9).beginFill(HOLY_LIGHT, 0.12).drawPolygon(outline).endFill();
  }

  return [...creatures.values()].flatMap((other) => {
    const seen = participants.get(other.id);
    if (
      !seen ||
      other.id === participant.id ||
      !other.at ||
      has(other, "dead") ||
      !isInSemicircle(field, cleric, toward, other)
    )
      return [];
    const { presence, name } = knownOf(seen, combat);
    // Players are shown everyone in sight, since which of them are undead is theirs to find out.
    if (game.user.isGM ? !other.profile.undead : !presence || !seen.token?.object?.isVisible) return [];
    graphics
      ?.lineStyle(4, HOLY_LIGHT, 1)
      .drawCircle(other.at.x * size, other.at.y * size, (other.profile.width * size) / 2);
    return name;
  });
}
