import { type Family, phrase } from "./family.ts";

export const SAVE_BONUS: Family = {
  name: "saveBonus",
  about: /\d (?:bonus )?(?:to|on) all save/,
  first: [phrase`^save bonus$`, phrase`\+(?<saves>\d) (?:bonus )?(?:to|on) all save`],
  words: "magic resistance bonus gain gains",
  make(facts) {
    const saves = facts.number("saves");
    return saves ? { ability: { trigger: "always", effects: [{ type: "grant", grants: { saves } }] } } : null;
  },
};
