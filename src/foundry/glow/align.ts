/** Brings the map into line with the creatures. It reads only the present, so Undo and corrections need nothing more. */
import { type GroundLight, groundLightsOf, layOnGround, markOf } from "./ground.ts";
import { DARK, type Shine, shineOf } from "./shine.ts";
import { tokenUpdate } from "./tokens.ts";

type Concerned = (actorId: string) => boolean;

/** A pasted token has a copy of the original's memory, but did not drop what that one did. */
function fallenOn(scene: Scene.Implementation, shines: ReadonlyMap<Actor.Implementation, Shine>): GroundLight[] {
  return [...shines].flatMap(([actor, { lights }]) =>
    lights
      .filter(({ place }) => !actor.isToken || place?.by === actor.token?.uuid)
      .flatMap((light) => groundLightsOf(scene, actor.id ?? "", light)),
  );
}

/**
 * For these actors of the sidebar and all tokens that were made from them, on every scene. It writes nothing that is
 * right already. Gives those of them who have a flame, which time will alter.
 */
export async function alignGlow(isConcerned: Concerned, sign: () => object): Promise<string[]> {
  const scenes = game.scenes.contents.map(
    (scene) => [scene, scene.tokens.filter(({ actorId }) => isConcerned(actorId ?? ""))] as const,
  );
  const actors = new Set([
    ...game.actors.filter(({ id }) => isConcerned(id)),
    ...scenes.flatMap(([, tokens]) => tokens.flatMap(({ actor }) => actor ?? [])),
  ]);
  const shines = new Map([...actors].map((actor) => [actor, shineOf(actor)]));
  await Promise.all(
    scenes.map(async ([scene, tokens]) => {
      const updates = tokens.flatMap(
        (token) => tokenUpdate(scene, token, (token.actor && shines.get(token.actor)) ?? DARK) ?? [],
      );
      const laid = scene.lights.filter((light) => {
        const mark = markOf(light);
        return mark !== null && isConcerned(mark.actor);
      });
      await Promise.all([
        updates.length && scene.updateEmbeddedDocuments("Token", updates, sign()),
        layOnGround(scene, laid, fallenOn(scene, shines), sign),
      ]);
    }),
  );
  return [...shines].flatMap(([{ id }, { lights }]) =>
    lights.some(({ isFlame, isDropped }) => isFlame || isDropped) ? (id ?? []) : [],
  );
}
