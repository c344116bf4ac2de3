import { shippedDocuments } from "../setup/shipped.ts";
import type { Checks } from "./check.ts";

/** One setting of each kind that comes over from another system's token. */
const BROUGHT_OVER = {
  "texture.scaleX": -1,
  "texture.tint": "#ff0000",
  "sight.range": 60,
  "sight.visionMode": "darkvision",
  "light.dim": 2.5,
  "light.color": "#ffaa00",
  "light.animation.speed": 3,
  "ring.colors.ring": "#00ff00",
  "ring.subject.scale": 1.5,
};

function read(source: object, ...paths: string[]): unknown[] {
  return paths.map((path): unknown => foundry.utils.getProperty(source, path));
}

/** Fields of Foundry's own that the system fills in, and that a generation may have moved. */
export const STORED_CHECKS: Checks = {
  /** The scene is in v13's shape, and is never saved here. v14 keeps its picture on a level, and its fog as a mode. */
  async cellars() {
    const adventure = (await shippedDocuments("adventures")).find((entry) => entry instanceof Adventure);
    const source = adventure?.toObject().scenes[1];
    if (!source) return ["none", "a scene"];
    const scene = new Scene(source).toObject();
    const seen = {
      isDark: read(scene, "tokenVision", "environment.darknessLevel", "environment.globalLight.enabled"),
      hasFog: read(source, "fog.exploration", "fog.mode").some(Boolean),
      hasPicture: JSON.stringify(read(scene, "background", "levels")).includes("cellars-map"),
      hasLockedDoor: scene.walls.some(({ door, ds }) => door && ds === CONST.WALL_DOOR_STATES.LOCKED),
      hasEyes: scene.tokens.some(({ sight }) => sight.enabled),
    };
    return [seen, { isDark: [true, 1, false], hasFog: true, hasPicture: true, hasLockedDoor: true, hasEyes: true }];
  },

  async broughtOver({ hero: { actor } }) {
    await actor.update({ prototypeToken: foundry.utils.expandObject(BROUGHT_OVER) });
    return [read(actor.toObject().prototypeToken, ...Object.keys(BROUGHT_OVER)), Object.values(BROUGHT_OVER)];
  },

  blankSpeed: ({ hero: { actor } }) => [
    [read(actor.toObject(), "system.speed")[0], typeof read(actor, "system.speed")[0]],
    [null, "number"],
  ],
};
