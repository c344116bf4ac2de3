import { dequal } from "dequal";
import { sceneLevelOf } from "../core/compat.ts";
import { groundLightsOf, layOnGround, markOf } from "../glow/ground.ts";
import { inUnitsOf } from "../glow/look.ts";
import { becomeReferee } from "../referee/duty.ts";
import { placeOf } from "../world/field.ts";
import { SQUARE } from "./bench.ts";
import { type Checks, until } from "./check.ts";

const GLOWS = [
  { type: "light", radius: 30 },
  { type: "grant", grants: { infravision: 60 } },
];

const FLAME = { id: "flame", item: "flame", radius: 30, secondsLeft: 3600, isFlame: true, isDropped: true } as const;

export const LIGHT_CHECKS: Checks = {
  /** On an unlinked token, whose items Foundry keeps in another way. */
  async tokenLight({ monster: { actor, token } }) {
    const scene = token.parent;
    if (!scene) return null;
    const stored = (): object => structuredClone({ light: token._source.light, sight: token._source.sight });
    const before = stored();
    becomeReferee();
    const system = { abilities: [{ trigger: "always", effects: GLOWS }] };
    const [item] = await actor.createEmbeddedDocuments("Item", [
      { name: actor.name, type: "power" as Item.SubType, system },
    ]);
    await until(() => token._source.light.dim, "the token's light");
    const { light, sight } = token._source;
    const seen = [light.bright, light.dim, sight.range];
    await item?.delete();
    await until(() => !token._source.light.dim, "the token's light to go out");
    return [
      [...seen, dequal(stored(), before)],
      [...[15, 30, 60].map((feet) => inUnitsOf(scene, feet)), true],
    ];
  },

  async groundLight({ hero: { id, token } }) {
    const scene = token.parent;
    if (!scene) return null;
    const wanted = groundLightsOf(scene, "nobody", { ...FLAME, place: { by: id, at: placeOf(token) } });
    await layOnGround(scene, [], wanted, () => ({}));
    const laid = wanted.flatMap(({ _id }) => scene.lights.get(_id) ?? []);
    const seen = laid.map((light) => {
      const { x, config } = light._source;
      return [
        x,
        config.dim,
        config.animation.type,
        markOf(light)?.actor,
        Reflect.get(light._source, "levels") as unknown,
      ];
    });
    await layOnGround(scene, laid, [], () => ({}));
    const level = sceneLevelOf(token);
    return [
      [seen, scene.lights.size],
      [[[1.5 * SQUARE, inUnitsOf(scene, FLAME.radius), "torch", "nobody", level && [level]]], 0],
    ];
  },
};
