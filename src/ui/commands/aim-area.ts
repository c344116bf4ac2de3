import { has } from "../../engine/conditions.ts";
import type { Aimed } from "../../engine/dice.ts";
import type { Id } from "../../engine/values.ts";
import { t } from "../../foundry/core/i18n.ts";
import { placeOf } from "../../foundry/world/field.ts";
import type { Participant } from "../../foundry/world/participants.ts";
import { knownOf } from "../../foundry/world/secrets.ts";
import { readSnapshot, type WorldSnapshot } from "../../foundry/world/snapshot.ts";
import { targetIds } from "../../foundry/world/picking.ts";
import { aimBlock, areaOf, surroundsUser } from "../../rules/abilities/targets.ts";
import { ADJACENT, type Point } from "../../rules/mechanics/distance.ts";
import type { Ability } from "../../rules/model/ability.ts";
import { blockText } from "../format/block.ts";
import { AimMarks } from "../map/aim-marks.ts";
import { creaturesInSight, drawArea, drawRefused } from "../map/area-aim.ts";
import type { MapDrawing } from "../map/layer.ts";
import { byBearing, bySpot, NO_CONTROLS } from "./aim-controls.ts";
import { askAim, insideText, type Preview } from "./aim-dialog.ts";

export interface AreaUse {
  readonly participant: Participant;
  readonly token: TokenDocument.Implementation;
  readonly item: Id;
  readonly ability: Ability;
}

function pointAt({ token }: AreaUse, offset: Point): Point {
  const { x, y } = placeOf(token);
  return { x: x + offset.x, y: y + offset.y };
}

function previewOf(use: AreaUse, drawing: MapDrawing, offset: Point): Preview {
  const { participant, item, ability } = use;
  const snapshot = readSnapshot([participant.id]);
  const { situation } = snapshot;
  const user = situation.creatures.get(participant.id);
  const aim = { targets: [], aim: pointAt(use, offset) };
  const marks = new AimMarks(drawing, participant);
  const area = user && areaOf(situation.field, user, ability, aim);
  if (!area) return { lines: [t("Block.gone")] };
  const block = aimBlock(situation, user, item, ability, aim);
  const refusal = block && { problem: blockText(block, snapshot) };
  if (refusal) drawRefused(marks, area);
  if (refusal && !game.user.isGM) return { lines: [], ...refusal };
  const { friends, others } = drawArea(marks, { snapshot, user, ability, area });
  if (ability.sides === "friends" || !friends.length)
    return { lines: [insideText([...others, ...friends])], ...refusal };
  const warning = t("Aim.friendsInside", { names: friends.join(", ") });
  return { lines: others.length ? [insideText(others)] : [], warning, ...refusal };
}

/** Among the user's targets, or else to its right and far enough off to spare it. */
function startOf(use: AreaUse, snapshot: WorldSnapshot): Point {
  const { range = 0, area } = use.ability;
  const targeted = targetIds().filter((id) => id !== use.participant.id);
  const places = creaturesInSight(snapshot).flatMap(([{ id, at }]) => (at && targeted.includes(id) ? at : []));
  const mean = (axis: "x" | "y"): number => places.reduce((sum, place) => sum + place[axis], 0) / places.length;
  if (places.length) return { x: mean("x"), y: mean("y") };
  const feet = Math.min(range, (area?.shape === "circle" ? area.size : 0) + ADJACENT);
  return pointAt(use, { x: feet / snapshot.situation.field.feetPerSpace || 1, y: 0 });
}

/** Shows an area on the map until it is confirmed. A circle about its user comes back with no aim. Null if given up. */
export async function aimOnMap(use: AreaUse): Promise<Aimed | null> {
  const { participant, token, item, ability } = use;
  const snapshot = readSnapshot([participant.id]);
  const how = surroundsUser(ability) ? "about" : ability.range ? "placed" : "pointed";
  const controls = { about: NO_CONTROLS, placed: bySpot(snapshot.situation.field.feetPerSpace), pointed: byBearing() };
  const creatures = creaturesInSight(snapshot).flatMap(([creature, other]) =>
    creature.at && how !== "about" && other.id !== participant.id && !has(creature, "dead")
      ? { name: knownOf(other, snapshot.combat).name, at: creature.at }
      : [],
  );
  const aimed = await askAim({
    title: "Aim.title",
    text: t(`Aim.${how}`, { item: participant.actor.items.get(item)?.name ?? "" }),
    confirm: t("Aim.confirm"),
    token,
    controls: controls[how],
    start: startOf(use, snapshot),
    creatures: creatures.toSorted((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true })),
    preview: (drawing, offset) => previewOf(use, drawing, offset),
  });
  if (!aimed) return null;
  return {
    targets: [],
    ...(how !== "about" && { aim: pointAt(use, aimed.offset) }),
    ...(aimed.isOverridden && { override: true }),
  };
}
