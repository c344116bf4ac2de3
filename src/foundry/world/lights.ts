import type { Id } from "../../engine/values.ts";
import { isGuttering, type Light, lightsOf } from "../../rules/light/lights.ts";
import { timeNow } from "../core/almanac.ts";
import { t } from "../core/i18n.ts";
import { SYSTEM_ID } from "../core/system.ts";
import { conditionIcon, conditionLabel } from "../data/conditions.ts";
import { creatureOfActor } from "./creatures.ts";
import type { Participant } from "./participants.ts";

export interface BurningLight extends Pick<Light, "secondsLeft" | "isDropped"> {
  readonly bearer: Participant;
  readonly id: Id;
  readonly name: string;
  readonly img: string;
  readonly isGuttering: boolean;
}

/** A glance at what is stored, so that a world of monsters in the dark need not be read. */
export function mayBeAlight(actor: Actor.Implementation): boolean {
  return (
    actor.statuses.has("shining") ||
    actor.items.some(({ system }) => "litAt" in system && system.litAt !== null) ||
    (actor.getFlag(SYSTEM_ID, "memory")?.includes('"fallenLights"') ?? false)
  );
}

export function lightsOfBearer(bearer: Participant): BurningLight[] {
  const creature = creatureOfActor(bearer.actor);
  return lightsOf(creature, timeNow()).map((light) => {
    const { id, secondsLeft, isDropped } = light;
    const item = bearer.actor.items.get(light.item ?? "");
    const condition = creature.conditions.find((own) => own.id === id);
    const name = item?.name ?? (condition ? conditionLabel(condition) : t("Light.flame"));
    const img = item?.img ?? conditionIcon("shining");
    return { bearer, id, name, img, secondsLeft, isDropped, isGuttering: isGuttering(light) };
  });
}
