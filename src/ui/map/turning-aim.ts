import { has } from "../../engine/conditions.ts";
import type { Participant } from "../../foundry/world/participants.ts";
import { knownOf } from "../../foundry/world/secrets.ts";
import { readSnapshot } from "../../foundry/world/snapshot.ts";
import type { Point } from "../../rules/mechanics/distance.ts";
import { isInSemicircle, semicircleOutline } from "../../rules/packets/turn-undead/area.ts";
import { AimMarks } from "./aim-marks.ts";
import type { MapDrawing } from "./layer.ts";

const HOLY_LIGHT = 0xf2c94c;

/** Draws the cleric's semicircle, and rings those in it whom this user can see. Gives their names. */
export function drawAim(drawing: MapDrawing, participant: Participant, toward: Point): string[] {
  const { situation, participants, combat } = readSnapshot([participant.id]);
  const { field, creatures } = situation;
  const cleric = creatures.get(participant.id);
  if (!cleric) return [];
  const marks = new AimMarks(drawing, participant);
  // A grid's own measure reaches into the corners, so the true semicircle is drawn brighter inside it.
  for (const [measure, line] of [
    [field, 1],
    [{ ...field, grid: "gridless" }, 3],
  ] as const) {
    marks.outline(semicircleOutline(measure, cleric, toward), HOLY_LIGHT, line);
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
    marks.ring(other.at, other.profile.width, HOLY_LIGHT);
    return name;
  });
}
