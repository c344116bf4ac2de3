import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import * as v from "valibot";
import { ruleOf } from "../../src/engine/conditions.ts";
import { systemPath } from "../../src/foundry/core/system.ts";
import { CONDITION_NAMES, RULEBOOK } from "../../src/rules/game/rulebook.ts";
import { at, type Sources, Words } from "./sources.ts";

const GLYPH_FILE = createRequire(import.meta.url).resolve("@iconify-json/game-icons/icons.json");
const { icons: GLYPHS } = JSON.parse(readFileSync(GLYPH_FILE, "utf8")) as { icons: Record<string, { body: string }> };

export const GLYPH_SIDE = 512;
const BONE = "#f4ecd8";
const SOOT = "#14110f";

/** A dark ground, and a bright edge of the same hue. */
const TINTS: Record<string, readonly [string, string]> = {
  iron: ["#3d444d", "#9aa5b1"],
  blood: ["#7a1c1c", "#d9594c"],
  ember: ["#82400f", "#e8933a"],
  gold: ["#6b5314", "#d9b64a"],
  leather: ["#54402b", "#b08d5f"],
  moss: ["#33512a", "#86b05f"],
  sea: ["#1b5155", "#5cb8b2"],
  sky: ["#24446f", "#74a4e0"],
  dusk: ["#4b2f6b", "#ab88d6"],
};

export type Shape = "tile" | "token" | "overlay";

function centred(body: string, scale: number, attributes = ""): string {
  const margin = Math.round((GLYPH_SIDE * (1 - scale)) / 2);
  return `<g color="${BONE}" transform="translate(${margin} ${margin}) scale(${scale})"${attributes}>${body}</g>`;
}

function drawing(shape: Shape, body: string, [ground, edge]: readonly [string, string]): string {
  const shading = `<radialGradient id="g" cy=".35" r="1.1"><stop stop-color="${ground}"/><stop offset="1" stop-color="${SOOT}"/></radialGradient>`;
  switch (shape) {
    case "tile":
      return `${shading}<rect x="6" y="6" width="500" height="500" rx="64" fill="url(#g)" stroke="${edge}" stroke-opacity=".6" stroke-width="12"/>${centred(body, 0.78)}`;
    case "token":
      return `${shading}<circle cx="256" cy="256" r="252" fill="${SOOT}"/><circle cx="256" cy="256" r="232" fill="url(#g)" stroke="${edge}" stroke-width="22"/>${centred(body, 0.63)}`;
    case "overlay":
      // It has no ground, so that the token under it can still be told.
      return centred(body, 0.84, ` stroke="${ground}" stroke-width="44" stroke-linejoin="round" paint-order="stroke"`);
  }
}

/** The icons that the system ships, drawn as they are asked for. */
export class Icons {
  /** Each icon's SVG, by its path in the system. */
  readonly files = new Map<string, string>();
  readonly glyphs = new Set<string>();

  /** `icon` is a glyph's name, and may go on to name a tint. Gives the path for a document's `img`. */
  add(name: string, icon: string, usualTint = "iron", shape: Shape = "tile"): string {
    const [glyph = "", tint = usualTint] = icon.split(" ");
    const body = this.glyph(glyph);
    const colours = TINTS[tint];
    if (!colours) throw new Error(`there is no tint "${tint}"`);
    // Firefox cannot make a texture of an SVG that has no width and height.
    const root = `<svg xmlns="http://www.w3.org/2000/svg" width="${GLYPH_SIDE}" height="${GLYPH_SIDE}" viewBox="0 0 ${GLYPH_SIDE} ${GLYPH_SIDE}">`;
    return this.addDrawn(name, `${root}${drawing(shape, body, colours)}</svg>\n`);
  }

  /** Its SVG, in the current colour. */
  glyph(name: string): string {
    const body = GLYPHS[name]?.body;
    if (!body) throw new Error(`there is no icon "${name}"`);
    this.glyphs.add(name);
    return body;
  }

  addDrawn(name: string, svg: string): string {
    this.files.set(`icons/${name}.svg`, svg);
    return iconPath(name);
  }
}

export function iconPath(name: string): string {
  return systemPath(`icons/${name}.svg`);
}

const SHAPES: Record<string, Shape> = {
  "conditions/dead": "overlay",
  "defaults/character": "token",
  "defaults/monster": "token",
};

/** Starts with those that belong to no one document: conditions, actions and each type's default. */
export function systemIcons(sources: Sources): Icons {
  const icons = new Icons();
  for (const key of CONDITION_NAMES) {
    const name = `conditions/${key}`;
    at(name, () => icons.add(name, ruleOf(RULEBOOK, key).icon, "iron", SHAPES[name]));
  }
  for (const [folder, entries] of Object.entries(sources.yaml("icons.yml", v.record(Words, v.record(Words, Words))))) {
    for (const [key, icon] of Object.entries(entries)) {
      const name = `${folder}/${key}`;
      at(`icons.yml: ${name}`, () => icons.add(name, icon, "iron", SHAPES[name]));
    }
  }
  return icons;
}
