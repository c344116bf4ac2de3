/** A blow that turns to stone, stuns or knocks out. */
import type { Family } from "./family.ts";
import { onHit, outcomeOf, OUTCOMES, saveOf } from "./shapes.ts";

const TOUCH: Omit<Family, "name" | "about"> = {
  phrases: OUTCOMES,
  words: "flesh",
  make(facts, setting) {
    const [outcome, save] = [outcomeOf(facts), saveOf(facts, setting, "paralysis", true)];
    return outcome && save && { ability: { ...onHit(facts), ...save, effects: [outcome] } };
  },
};

export const PETRIFICATION: Family = { ...TOUCH, name: "petrification", about: /petrif|to stone\b/ };
export const STUN: Family = { ...TOUCH, name: "stun", about: /\bstun(?:s|ned|ning)?\b|unconscious/ };
