/** What becomes of a lit thing as it is handled. Lighting it and burning it down are in `light` and `actions/kindle.ts`. */
import type { Action } from "../../engine/action.ts";
import { isNewly } from "../../engine/conditions.ts";
import { type EffectOf, effectsOf } from "../model/ability.ts";
import type { Creature, FallenLight, MutableCreature } from "../model/creature.ts";
import { type Carried, isCarried, type Item } from "../model/item.ts";
import { changeItem, drop, isLoose } from "./hands.ts";

export type Lit = Carried & { readonly litAt: number };

const FALLS = ["dead", "dying", "stable", "asleep"] as const;

export function isLit(item: Item): item is Lit {
  return isCarried(item) && typeof item.litAt === "number";
}

/** The light that it gives once it has been lit. */
export function flameOf({ abilities }: Pick<Item, "abilities">): EffectOf<"light"> | undefined {
  return abilities.flatMap((ability) => (ability.trigger === "use" ? effectsOf(ability, "light") : []))[0];
}

/** Null for one that never burns down. Turning the clock back gives it no more than it had when it was lit. */
export function secondsLeft(item: Carried, time = 0): number | null {
  if (!flameOf(item)?.lasts?.trim()) return null;
  const { litAt, burnLeft } = item;
  return Math.max(0, Math.ceil((burnLeft ?? 0) - Math.max(0, time - (litAt ?? time))));
}

export function putOut(action: Action, bearer: MutableCreature, item: Lit): void {
  const left = secondsLeft(item, action.time) ?? 0;
  changeItem(bearer, item, { litAt: null, burnLeft: left });
  action.tell({ type: "putOut", on: bearer.id, item: item.id, ...(left > 0 && { amount: left }) });
}

/** Torches and lanterns in hand. A shining sword falls as any weapon does. */
export function flamesInHand({ items }: Creature): Carried[] {
  return items.filter(isLit).filter((item) => item.type === "gear" && isLoose(item));
}

export function dropFlames(action: Action, bearer: MutableCreature): void {
  for (const item of flamesInHand(bearer)) drop(action, bearer, item);
}

export function keepFallen(bearer: MutableCreature, lights: readonly FallenLight[]): void {
  const { fallenLights = [], ...rest } = bearer.memory;
  if (lights.length !== fallenLights.length || lights.some((light, index) => light !== fallenLights[index]))
    bearer.memory = lights.length ? { ...rest, fallenLights: lights } : rest;
}

/** Unlike other dropped things, a light is placed out of combat too, and stays there after one. */
function fallenLightOf({ clock }: Action, { id: by, at: here, memory }: Creature, { id }: Carried): FallenLight[] {
  const known = memory.fallenLights?.find((light) => light.id === id);
  const at = memory.dropped?.find(({ item, combat }) => item === id && combat === clock?.combat)?.at ?? here;
  return known ? [known] : at ? [{ id, item: id, by, at }] : [];
}

/** What has been put away or broken goes out, and what has been dropped burns on where it lies. */
export function tendFlames(action: Action, bearer: MutableCreature): void {
  if (!bearer.memory.fallenLights && !bearer.items.some(isLit)) return;
  const was = action.situation.creatures.get(bearer.id);
  if (FALLS.some((name) => isNewly(action, bearer, name))) dropFlames(action, bearer);
  // One action cannot record that a thing both changed and changed hands, so a newcomer waits for the next settling.
  for (const item of bearer.items.filter(isLit).filter(({ id }) => was?.items.some((old) => old.id === id)))
    if (item.state === "stowed" || item.state === "broken" || !flameOf(item)) putOut(action, bearer, item);
  const lying = bearer.items.filter(isLit).filter(({ state }) => state === "dropped");
  keepFallen(bearer, [
    ...(bearer.memory.fallenLights?.filter(({ abandoned }) => abandoned) ?? []),
    ...lying.flatMap((item) => fallenLightOf(action, bearer, item)),
  ]);
}
