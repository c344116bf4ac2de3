/** What is lit, and what this user's tokens can see of it. */
import type { LightData } from "../documents/light.ts";
import { crosses, type Point } from "../documents/movement.ts";
import { type Scene, viewed } from "../documents/scene.ts";
import type { TokenDocument } from "../documents/token.ts";
import { currentUser } from "../documents/user.ts";
import type { WallDocument } from "../documents/wall.ts";
import { isInView } from "./levels.ts";

/** Radii are in pixels. */
export interface Source extends Point {
  readonly bright: number;
  readonly reach: number;
  readonly color: string | null;
  /** Those that stop it. */
  readonly walls: readonly WallDocument[];
}

export interface Lighting {
  readonly lights: readonly Source[];
  /** Each reaches as far as it sees with no light. Null for one who is shown the whole scene. */
  readonly eyes: readonly Source[] | null;
  readonly darkness: number;
}

/** A token is seen if any of these parts of it is, each given as a share of its width and height. */
const SPOTS = [0.25, 0.5, 0.75].flatMap((x) => [0.25, 0.5, 0.75].map((y) => ({ x, y })));

/** Of the viewed scene. Null in broad day, where nothing is drawn or tested. */
let lighting: Lighting | null = null;

const lendsSight = (token: TokenDocument): boolean =>
  token.sight.enabled && token.testUserPermission(currentUser(), "OBSERVER");

/** Where a scene has token vision, a player sees it only through a token that has sight. */
export function isBlind(): boolean {
  const scene = viewed.scene;
  return scene !== undefined && scene.tokenVision && !currentUser().isGM && !scene.tokens.some(lendsSight);
}

function lightingOf(scene: Scene): Lighting | null {
  const { darknessLevel, globalLight } = scene.environment;
  const { min, max } = globalLight.darkness;
  const needsLight = scene.tokenVision && !(globalLight.enabled && min <= darknessLevel && darknessLevel <= max);
  if (!needsLight && !darknessLevel) return null;
  const perUnit = scene.grid.size / scene.grid.distance;
  const shut = scene.walls.filter((wall) => isInView(wall.$levels) && !wall.$isOpen);
  const source = ({ x, y }: Point, { bright, dim, color }: LightData, sense: "light" | "sight"): Source => {
    const walls = shut.filter((wall) => wall[sense] > 0);
    return { x, y, bright: bright * perUnit, reach: Math.max(bright, dim) * perUnit, color, walls };
  };
  const tokens = scene.tokens.filter((token) => !token.hidden && isInView([token._source["level"]]));
  const lights = [
    ...tokens.map((token) => source(token.getCenterPoint(), token.light, "light")),
    ...scene.lights
      .filter((light) => !light.hidden && isInView(light.$levels))
      .map((light) => source(light, light.config, "light")),
  ];
  const eyeOf = (token: TokenDocument): Source => {
    const dim = token.sight.range ?? (scene.width + scene.height) / perUnit;
    return source(token.getCenterPoint(), { bright: 0, dim, color: null }, "sight");
  };
  const eyes = needsLight && !currentUser().isGM ? tokens.filter(lendsSight).map(eyeOf) : null;
  return { lights: lights.filter(({ reach }) => reach > 0), eyes, darkness: darknessLevel };
}

/** Works it out afresh. */
export function relight(): Lighting | null {
  return (lighting = viewed.scene ? lightingOf(viewed.scene) : null);
}

const isClear = (from: Source, to: Point): boolean => !from.walls.some((wall) => crosses(from, to, wall));
const isNear = (from: Source, to: Point): boolean => Math.hypot(to.x - from.x, to.y - from.y) < from.reach;

export function isSeen(point: Point): boolean {
  if (!lighting?.eyes) return !isBlind();
  const isLit = lighting.lights.some((light) => isNear(light, point) && isClear(light, point));
  return lighting.eyes.some((eye) => (isLit || isNear(eye, point)) && isClear(eye, point));
}

export function isTokenSeen({ x, y, width, height, parent: { grid } }: TokenDocument): boolean {
  if (!lighting?.eyes) return !isBlind();
  return SPOTS.some((spot) => isSeen({ x: x + spot.x * width * grid.size, y: y + spot.y * height * grid.size }));
}
