/** Which wandering table is in force. */
import * as v from "valibot";
import { type Wandering, WanderingSchema } from "../../rules/model/expedition.ts";
import { changeSettings, setting } from "../core/settings.ts";
import { readStoredJson } from "../core/stored-json.ts";
import { SYSTEM_ID } from "../core/system.ts";

/** Null with no map. */
export function sceneExplored(): Scene.Implementation | null {
  return game.scenes.viewed ?? game.scenes.active ?? null;
}

/** A scene has its own or none, so that nothing wanders into town. The world's serves where there is no map. */
export function wanderingOn(scene: Scene.Implementation | null): Wandering {
  const stored = scene ? scene.getFlag(SYSTEM_ID, "wandering") : setting("wandering");
  return readStoredJson(WanderingSchema, stored) ?? v.parse(WanderingSchema, {});
}

export async function setWandering(scene: Scene.Implementation | null, changes: Partial<Wandering>): Promise<void> {
  const wandering = JSON.stringify({ ...wanderingOn(scene), ...changes });
  await (scene ? scene.update({ flags: { [SYSTEM_ID]: { wandering } } }) : changeSettings({ wandering }));
}
