/**
 * Every field that Foundry 13 stores for a scene, a token and a wall, at its plainest. Foundry 14 migrates an
 * Adventure's scene before it has filled in any defaults. The fields are those that version 13.351 saved in the
 * Adventures of Crucible (bfbba066, _source/playtest) and of Shadowdark (cf357e3f, data/packs/quickstart-adventures.db).
 */
import type { Fields } from "../../src/written/shape.ts";
import { merged } from "./sheet-data.ts";

const RECTANGLE = 4;
const BLOCKS = 20;

const PICTURE = { src: null, offsetX: 0, offsetY: 0, scaleX: 1, scaleY: 1, rotation: 0, tint: "#ffffff" };
const GLOW = {
  alpha: 0.5,
  color: null,
  coloration: 1,
  contrast: 0,
  saturation: 0,
  shadows: 0,
  darkness: { min: 0, max: 1 },
};
const AMBIENCE = { hue: 0, intensity: 0, luminosity: 0, saturation: 0, shadows: 0 };

const SCENE = {
  active: false,
  navigation: true,
  navOrder: 0,
  navName: "",
  background: { ...PICTURE, anchorX: 0, anchorY: 0, fit: "fill", alphaThreshold: 0 },
  foreground: null,
  foregroundElevation: 20,
  thumb: null,
  initial: { x: null, y: null, scale: null },
  grid: { style: "solidLines", thickness: 1, color: "#000000", alpha: 0.2 },
  fog: { exploration: false, overlay: null, colors: { explored: null, unexplored: null } },
  environment: {
    darknessLevel: 0,
    darknessLock: false,
    // Daylight, so that a GM who turns token vision on leaves nobody blind.
    globalLight: { ...GLOW, enabled: true, bright: false, luminosity: 0 },
    cycle: true,
    base: AMBIENCE,
    dark: { ...AMBIENCE, hue: 257 / 360, luminosity: -0.25 },
  },
  drawings: [],
  lights: [],
  notes: [],
  regions: [],
  sounds: [],
  templates: [],
  tiles: [],
  playlist: null,
  playlistSound: null,
  journal: null,
  journalEntryPage: null,
  weather: "",
  folder: null,
  sort: 0,
  ownership: { default: 0 },
  flags: {},
};

const TOKEN = {
  delta: { name: null, type: null, img: null, system: {}, items: [], effects: [], ownership: null, flags: {} },
  texture: { ...PICTURE, anchorX: 0.5, anchorY: 0.5, fit: "contain", alphaThreshold: 0.75 },
  shape: RECTANGLE,
  elevation: 0,
  sort: 0,
  locked: false,
  rotation: 0,
  alpha: 1,
  hidden: false,
  bar2: { attribute: null },
  light: {
    ...GLOW,
    angle: 360,
    bright: 0,
    dim: 0,
    attenuation: 0.5,
    luminosity: 0.5,
    negative: false,
    priority: 0,
    animation: { type: null, speed: 5, intensity: 5, reverse: false },
  },
  sight: {
    enabled: false,
    range: 0,
    angle: 360,
    visionMode: "basic",
    color: null,
    attenuation: 0.1,
    brightness: 0,
    saturation: 0,
    contrast: 0,
  },
  detectionModes: [],
  occludable: { radius: 0 },
  ring: { enabled: false, colors: { ring: null, background: null }, effects: 1, subject: { scale: 1, texture: null } },
  turnMarker: { mode: 1, animation: null, src: null, disposition: false },
  movementAction: null,
  _movementHistory: [],
  _regions: [],
  flags: {},
};

const WALL = {
  light: BLOCKS,
  move: BLOCKS,
  sight: BLOCKS,
  sound: BLOCKS,
  dir: 0,
  door: 0,
  ds: 0,
  threshold: { light: null, sight: null, sound: null, attenuation: false },
  animation: null,
  flags: {},
};

export const wholeScene = (own: Fields): Fields => merged(SCENE, own);
export const wholeWall = (own: Fields): Fields => merged(WALL, own);

/** Only a prototype token is numbered. */
export const wholeToken = (own: Fields): Fields =>
  merged(TOKEN, Object.fromEntries(Object.entries(own).filter(([key]) => key !== "appendNumber")));
