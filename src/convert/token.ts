/** The token settings that come over. Each is checked, since Foundry refuses a whole actor for one bad value. */
import * as v from "valibot";
import { isFields } from "../written/shape.ts";
import type { Remarks } from "./model/remarks.ts";
import { stepsOf, Stored } from "./model/stored.ts";
import { tokenPictureOf } from "./pictures.ts";

const between = (least: number, most: number): v.GenericSchema =>
  v.pipe(v.number(), v.minValue(least), v.maxValue(most));
const Colour = v.pipe(v.string(), v.regex(/^#[\da-f]{6}$/i));
const Display = v.picklist([0, 10, 20, 30, 40, 50]);
const [Squares, Feet, Angle, Part, Scale] = [
  between(0.25, 100),
  between(0, 100_000),
  between(0, 360),
  between(0, 1),
  between(-10, 10),
];
const Word = v.pipe(v.string(), v.nonEmpty());

/** Each setting's path, what it may be, and its paths in very old exports. */
const SETTINGS: readonly (readonly [path: string, schema: v.GenericSchema, ...older: string[]])[] = [
  ["name", Word],
  ["displayName", Display],
  ["displayBars", Display],
  ["actorLink", v.boolean()],
  ["appendNumber", v.boolean()],
  ["prependAdjective", v.boolean()],
  ["randomImg", v.boolean()],
  ["lockRotation", v.boolean()],
  ["rotation", Angle],
  ["disposition", v.picklist([-2, -1, 0, 1])],
  ["width", Squares],
  ["height", Squares],
  ["alpha", Part],
  ["texture.scaleX", Scale, "scale"],
  ["texture.scaleY", Scale, "scale"],
  ["texture.anchorX", Scale],
  ["texture.anchorY", Scale],
  ["texture.tint", Colour, "tint"],
  ["sight.enabled", v.boolean(), "vision"],
  ["sight.range", Feet, "dimSight"],
  ["sight.angle", Angle, "sightAngle"],
  ["sight.visionMode", Word],
  ["light.dim", Feet, "dimLight"],
  ["light.bright", Feet, "brightLight"],
  ["light.angle", Angle, "lightAngle"],
  ["light.color", Colour, "lightColor"],
  ["light.alpha", Part, "lightAlpha"],
  ["light.animation.type", Word, "lightAnimation.type"],
  ["light.animation.speed", between(0, 10)],
  ["light.animation.intensity", between(1, 10)],
  ["ring.enabled", v.boolean()],
  ["ring.colors.ring", Colour],
  ["ring.colors.background", Colour],
  ["ring.subject.scale", between(0.5, 10)],
];
const HIT_POINT_BARS = ["", "hp", "hitPoints"];

function put(into: Record<string, unknown>, [key = "", ...rest]: readonly string[], value: unknown): void {
  const inner = (into[key] ??= rest.length ? {} : value);
  if (isFields(inner) && rest.length) put(inner, rest, value);
}

export function tokenOf(actor: Stored, remarks: Remarks): object {
  const old = actor.at(actor.has("prototypeToken") ? "prototypeToken" : "token");
  const token: Record<string, unknown> = {};
  const left = ["bar1", "bar2"].filter((bar) => !HIT_POINT_BARS.includes(old.text(`${bar}.attribute`)));
  for (const [path, schema, ...older] of SETTINGS) {
    const value = [path, ...older].map((each) => old.at(each).value).find((each) => (each ?? "") !== "");
    if (value === undefined) continue;
    const sound = [value, new Stored(value).number("")].find((each) => v.is(schema, each));
    if (sound !== undefined) put(token, stepsOf(path), sound);
    else left.push(path);
  }
  // Foundry's two generations store these differently.
  if (old.list("detectionModes").length || old.at("detectionModes").keys.length) left.push("detectionModes");
  const pictures = {
    "texture.src": old.text("texture.src") || old.text("img"),
    "ring.subject.texture": old.text("ring.subject.texture"),
  };
  for (const [path, stored] of Object.entries(pictures)) {
    const picture = tokenPictureOf(stored, old.isOn("randomImg"), remarks);
    if (picture) put(token, stepsOf(path), picture);
  }
  if (left.length) remarks.add("tokenSettings", { names: left.join(", ") });
  return token;
}

export function squaresAcross(token: object): number {
  return new Stored(token).number("width") ?? 1;
}
