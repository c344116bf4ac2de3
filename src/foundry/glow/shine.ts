import { type Light, lightsOf } from "../../rules/light/lights.ts";
import { grantsOf } from "../../rules/mechanics/grants.ts";
import { timeNow } from "../core/almanac.ts";
import { SYSTEM_ID } from "../core/system.ts";
import { isParty } from "../data/sheets.ts";
import { creatureOfActor } from "../world/creatures.ts";
import { mayBeAlight } from "../world/lights.ts";

/** What a creature brings to the dark. */
export interface Shine {
  readonly lights: readonly Light[];
  /** In feet. */
  readonly infravision: number;
  /** A spell gives it, and not the creature's nature or gear. */
  readonly isLent: boolean;
}

export const DARK: Shine = { lights: [], infravision: 0, isLent: false };

export function itemMayShine({ system }: Item.Implementation): boolean {
  return "abilities" in system && /"light"|"infravision"/.test(JSON.stringify(system.abilities));
}

export function effectMayShine(effect: ActiveEffect.Implementation): boolean {
  return effect.statuses.has("shining") || (effect.getFlag(SYSTEM_ID, "condition")?.includes('"infravision"') ?? false);
}

export function shineOf(actor: Actor.Implementation): Shine {
  if (isParty(actor)) return DARK;
  if (!mayBeAlight(actor) && !actor.items.some(itemMayShine) && !actor.effects.some(effectMayShine)) return DARK;
  const creature = creatureOfActor(actor);
  const { infravision = 0 } = grantsOf(creature);
  const isLent = infravision > (creature.profile.grants?.infravision ?? 0);
  return { lights: lightsOf(creature, timeNow()), infravision, isLent };
}
