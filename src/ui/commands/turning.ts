import { t } from "../../foundry/core/i18n.ts";
import { worldRules } from "../../foundry/core/world-rules.ts";
import { placeOf } from "../../foundry/world/field.ts";
import { actingParticipant, type Participant } from "../../foundry/world/participants.ts";
import { targetedParticipants } from "../../foundry/world/targets.ts";
import type { IntentOf } from "../../rules/model/intent.ts";
import { named } from "../../text/units.ts";
import { type NumberAsked, numberIn } from "../dialogs/dialog-numbers.ts";
import { ask } from "../dialogs/dialogs.ts";
import { MapDrawing } from "../map/layer.ts";
import { drawAim } from "../map/turning-aim.ts";
import { attempt } from "./attempt.ts";
import type { Point } from "../../rules/mechanics/distance.ts";

type Mode = IntentOf<"turnUndead">["mode"];
const DEGREES_PER_RADIAN = 180 / Math.PI;

/** A compass bearing: 0 is up the map, 90 to the right. */
function bearingOf({ x, y }: Point): number {
  return Math.round(Math.atan2(x, -y) * DEGREES_PER_RADIAN + 360) % 360;
}

function directionAt(bearing: number): Point {
  const rounded = (value: number): number => Math.round(value * 1e4) / 1e4 || 0;
  return { x: rounded(Math.sin(bearing / DEGREES_PER_RADIAN)), y: rounded(-Math.cos(bearing / DEGREES_PER_RADIAN)) };
}

/** The cleric clicks the map, or steps the bearing, and sees who is inside before confirming. */
export async function aim(
  participant: Participant,
  token: TokenDocument.Implementation,
  mode: Mode,
): Promise<Point | null> {
  const bearingTo = ({ x, y }: Point): number => bearingOf({ x: x - placeOf(token).x, y: y - placeOf(token).y });
  const target = targetedParticipants().find(({ id }) => id !== participant.id)?.token;
  const field: NumberAsked = {
    name: "bearing",
    label: t("Ask.bearing"),
    number: target ? bearingTo(placeOf(target)) : 90,
    accepts: { whole: false, min: -360, max: 360, units: named("deg degree degrees") },
  };
  const drawing = new MapDrawing();
  let onMapClick: (event: PIXI.FederatedPointerEvent) => void = () => undefined;

  const onRender = (element: HTMLElement): void => {
    const input = element.querySelector<HTMLInputElement>("input[name=bearing]");
    const status = element.querySelector("[role=status]");
    if (!input || !status) return;
    let bearing = field.number ?? 0;
    const redraw = (): void => {
      const typed = numberIn(input.value, field);
      if (typeof typed === "number") bearing = typed;
      const names = drawAim(drawing, participant, directionAt(bearing));
      status.textContent = names.length ? t("Ask.inside", { names: names.join(", ") }) : t("Ask.nobodyInside");
    };
    onMapClick = (event) => {
      if (!canvas.tokens) return;
      const { x, y } = event.getLocalPosition(canvas.tokens);
      const size = token.parent?.grid.size ?? 1;
      input.value = String(bearingTo({ x: x / size, y: y / size }));
      redraw();
    };
    input.addEventListener("input", redraw);
    input.addEventListener("keydown", (event) => {
      const step = { ArrowUp: 15, ArrowDown: -15 }[event.key];
      if (!step) return;
      event.preventDefault();
      input.value = String((Math.round(bearing / 15) * 15 + step + 360) % 360);
      redraw();
    });
    document.body.classList.add("wpg-aiming");
    if (token.object) canvas.stage?.on("pointerdown", onMapClick);
    redraw();
  };

  const answers = await ask({
    title: `Turning.${mode}`,
    text: t("Ask.aim"),
    fields: [field],
    buttons: [{ value: "turn", label: t(`Turning.${mode}`) }],
    aside: true,
    onRender,
  });
  if (token.object) canvas.stage?.off("pointerdown", onMapClick);
  document.body.classList.remove("wpg-aiming");
  drawing.remove();
  return answers && directionAt(answers.number("bearing"));
}

/** With the packet off it rolls the base game's dice. With no map, its card has the GM tick the undead. */
export async function requestTurning(actor: Actor.Implementation, mode: Mode): Promise<void> {
  const participant = actingParticipant(actor);
  if (!worldRules().turnUndead) await attempt({ do: "turningRoll", by: participant.id });
  else if (mode === "sustain" || !participant.token) await attempt({ do: "turnUndead", by: participant.id, mode });
  else {
    const toward = await aim(participant, participant.token, mode);
    if (toward) await attempt({ do: "turnUndead", by: participant.id, mode, toward });
  }
}
