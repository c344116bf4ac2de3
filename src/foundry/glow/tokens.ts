/** A token's light and sight, laid over whatever the GM gave it. */
import { brightestOf } from "../../rules/light/lights.ts";
import { readStoredJson } from "../core/stored-json.ts";
import { SYSTEM_ID } from "../core/system.ts";
import { inUnitsOf, lookOf } from "./look.ts";
import { NO_OVERLAY, overlaid, OverlaySchema, type Values } from "./overlay.ts";
import type { Shine } from "./shine.ts";

type Token = TokenDocument.Implementation;

/** As stored, since a prepared colour is no longer text. */
function valuesOf({ _source: { light, sight } }: Token): Values {
  return {
    "light.dim": light.dim,
    "light.bright": light.bright,
    "light.color": light.color ?? null,
    "light.alpha": light.alpha,
    "light.animation.type": light.animation.type ?? null,
    "sight.range": sight.range ?? null,
  };
}

function lightOver(scene: Scene.Implementation, own: Values, { lights }: Shine): Values {
  const light = brightestOf(lights);
  if (!light) return {};
  const { dim, bright, color, alpha, animation } = lookOf(scene, light);
  if (Math.max(Number(own["light.dim"]), Number(own["light.bright"])) >= dim) return {};
  return {
    "light.dim": dim,
    "light.bright": bright,
    "light.color": color,
    "light.alpha": alpha,
    "light.animation.type": animation.type,
  };
}

/** A range that the GM has set gives way only to a spell's longer one. Null is no limit. */
function sightOver(scene: Scene.Implementation, own: Values, { infravision, isLent }: Shine): Values {
  const [had, range] = [own["sight.range"], inUnitsOf(scene, infravision)];
  return typeof had === "number" && range > had && (isLent || !had) ? { "sight.range": range } : {};
}

/** Null if the token is as it should be. */
export function tokenUpdate(scene: Scene.Implementation, token: Token, shine: Shine): TokenDocument.UpdateData | null {
  const laid = readStoredJson(OverlaySchema, token.getFlag(SYSTEM_ID, "glow")) ?? NO_OVERLAY;
  const next = overlaid(valuesOf(token), laid, (own) => ({
    ...lightOver(scene, own, shine),
    ...sightOver(scene, own, shine),
  }));
  if (!next) return null;
  const flag = Object.keys(next.overlay.set).length ? JSON.stringify(next.overlay) : "";
  return { _id: token.id, ...next.update, flags: { [SYSTEM_ID]: { glow: flag } } };
}
