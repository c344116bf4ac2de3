/** A blow that turns to stone, stuns or knocks out. */
import { type Family, phrase } from "./family.ts";
import { onHit, outcomeOf, OUTCOMES, saveOf } from "./shapes.ts";

const TOUCH: Omit<Family, "name" | "about"> = {
  unplayed: [phrase`^[a-z ]{1,30} immunity to the [a-z]+ ability of other.{1,100}`],
  phrases: OUTCOMES,
  words: "flesh",
  make(facts, setting) {
    const [outcome, save] = [outcomeOf(facts), saveOf(facts, setting, "paralysis", true)];
    return outcome && save && { ability: { ...onHit(facts), ...save, effects: [outcome] } };
  },
};

export const PETRIFICATION: Family = { ...TOUCH, name: "petrification", about: /petrif|to stone\b/ };
export const STUN: Family = { ...TOUCH, name: "stun", about: /\bstun(?:s|ned|ning)?\b|unconscious/ };
