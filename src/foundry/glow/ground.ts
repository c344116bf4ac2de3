/** Each dropped light is one of its scene's ambient lights, for as long as it burns there. */
import * as v from "valibot";
import type { Light } from "../../rules/light/lights.ts";
import { sceneLevelOf } from "../core/compat.ts";
import { documentId } from "../core/document-id.ts";
import { readStoredJson } from "../core/stored-json.ts";
import { SYSTEM_ID } from "../core/system.ts";
import { findParticipant } from "../world/participants.ts";
import { inUnitsOf, lookOf } from "./look.ts";

/** `drawn` is what was last written, so that a GM's edit stands until the light itself changes. */
const MarkSchema = v.object({ actor: v.string(), drawn: v.string() });

type Ambient = AmbientLightDocument.Implementation;

export interface GroundLight {
  readonly _id: string;
  readonly flags: { readonly [SYSTEM_ID]: { readonly fallen: string } };
}

export function markOf(light: Ambient): v.InferOutput<typeof MarkSchema> | null {
  return readStoredJson(MarkSchema, light.getFlag(SYSTEM_ID, "fallen"));
}

/** None if it lies on another scene, or on none. */
export function groundLightsOf(scene: Scene.Implementation, actor: string, light: Light): GroundLight[] {
  if (!light.place?.by.startsWith(`${scene.uuid}.`)) return [];
  const { by, at } = light.place;
  const [x, y] = [at.x, at.y].map((spaces) => Math.round(spaces * scene.grid.size));
  const drawn = { x, y, elevation: inUnitsOf(scene, at.elevation), config: lookOf(scene, light) };
  const fallen = JSON.stringify({ actor, drawn: JSON.stringify(drawn) });
  const token = findParticipant(by)?.token;
  const level = token && sceneLevelOf(token);
  const _id = documentId(`${actor} ${by} ${light.id}`);
  return [{ _id, ...drawn, ...(level && { levels: [level] }), flags: { [SYSTEM_ID]: { fallen } } }];
}

/** Makes `wanted` stand in the place of `laid`. */
export async function layOnGround(
  scene: Scene.Implementation,
  laid: readonly Ambient[],
  wanted: readonly GroundLight[],
  sign: () => object,
): Promise<void> {
  const gone = laid.flatMap(({ id }) => (wanted.some(({ _id }) => _id === id) ? [] : (id ?? [])));
  const made = wanted.filter(({ _id }) => !scene.lights.has(_id));
  const altered = wanted.filter(({ _id, flags }) => {
    const old = scene.lights.get(_id);
    return old && old.getFlag(SYSTEM_ID, "fallen") !== flags[SYSTEM_ID].fallen;
  });
  if (made.length) await scene.createEmbeddedDocuments("AmbientLight", made, { keepId: true, ...sign() });
  if (altered.length) await scene.updateEmbeddedDocuments("AmbientLight", altered, sign());
  if (gone.length) await scene.deleteEmbeddedDocuments("AmbientLight", gone, sign());
}
