/** The two powers that are traits of a weapon. */
import { attacksNamed, type Family, phrase } from "./family.ts";

export const CHARGE: Family = {
  name: "charge",
  about: /\bcharg(?:es?|ing)\b/,
  unplayed: [
    phrase`requires (?:a )?clear run of at least \d+ ?(?:yards|')`,
    phrase`(?:in (?:the )?first round of combat, )?when not in melee`,
  ],
  phrases: [phrase`(?<double>)(?:double damage|x ?2(?: damage)?)`, phrase`(?:when|if) (?:it )?charg(?:es|ing)`],
  words: "charge charges charging",
  make: (facts) => (facts.has("double") ? { weaponTrait: "charges" } : null),
};

export const TRAMPLE: Family = {
  name: "trample",
  about: /\btrampl/,
  unplayed: [phrase`\d in \d chance of trampling per round`],
  phrases: [phrase`(?<bonus>)\+4 (?:bonus )?to hit (?:vs |against )?(?:human|man|medium)[- ]sized? or smaller`],
  words: "trample tramples trampling",
  make(facts, setting) {
    const attacks = attacksNamed(setting, /trampl/);
    return facts.has("bonus") && attacks.length ? { weaponTrait: "tramples", attacks } : null;
  },
};
