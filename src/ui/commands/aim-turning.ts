import { t } from "../../foundry/core/i18n.ts";
import { placeOf } from "../../foundry/world/field.ts";
import type { Participant } from "../../foundry/world/participants.ts";
import { targetedParticipants } from "../../foundry/world/targets.ts";
import type { Point } from "../../rules/mechanics/distance.ts";
import type { IntentOf } from "../../rules/model/intent.ts";
import { drawAim } from "../map/turning-aim.ts";
import { byBearing } from "./aim-controls.ts";
import { askAim, insideText } from "./aim-dialog.ts";

/** The cleric clicks the map, or steps the bearing, and sees who is inside before confirming. */
export async function aimTurning(
  participant: Participant,
  token: TokenDocument.Implementation,
  mode: IntentOf<"turnUndead">["mode"],
): Promise<Point | null> {
  const target = targetedParticipants().find(({ id }) => id !== participant.id)?.token;
  const { x, y } = placeOf(token);
  const aimed = await askAim({
    title: `Turning.${mode}`,
    text: t("Ask.aim"),
    confirm: t(`Turning.${mode}`),
    token,
    controls: byBearing(),
    start: target ? placeOf(target) : { x: x + 1, y },
    preview: (drawing, toward) => ({ lines: [insideText(drawAim(drawing, participant, toward))] }),
  });
  return aimed?.offset ?? null;
}
