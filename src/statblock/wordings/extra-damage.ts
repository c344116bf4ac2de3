import { DICE, ENERGY, type Family } from "./family.ts";
import { harmOf } from "./shapes.ts";

/** The second dice of `1d8 plus 1d6 cold`. */
export const EXTRA_DAMAGE: Family = {
  name: "extraDamage",
  about: new RegExp(`^${DICE} (?:${ENERGY})(?: damage)?$`),
  words: "",
  make(facts, { isRider }) {
    const harm = harmOf(facts);
    return harm && isRider ? { ability: { trigger: "hit", effects: [{ type: "damage", ...harm }] } } : null;
  },
};
