import { ENERGY, type Family, phrase } from "./family.ts";
import { harmOf } from "./shapes.ts";

export const AURA: Family = {
  name: "aura",
  about: new RegExp(String.raw`\b(?:${ENERGY}) aura|aura of (?:${ENERGY})`),
  phrases: [phrase`within (?<radius>\d+)'`, phrase`(?<each>)per round`, phrase`(?<energy>${ENERGY})`],
  words: "aura damage",
  make(facts) {
    const [harm, size] = [harmOf(facts), facts.number("radius")];
    if (!harm || !size || !facts.has("each")) return null;
    return {
      ability: { trigger: "turnStart", area: { shape: "circle", size }, effects: [{ type: "damage", ...harm }] },
    };
  },
};
