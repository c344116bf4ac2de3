import { type Family, given, phrase } from "./family.ts";

const CHANCES = String.raw`(?:on )?(?:a )?(?:roll of )?(?:1-(?<upTo>[1-5])(?: (?:on|in) (?:a )?1?d?6)?|(?<inSix>[1-5]) in 6(?: chance)?)`;

export const SURPRISE: Family = {
  name: "surprise",
  about: /surpris/,
  phrases: [
    // Without "only" it may be its foes who are surprised.
    phrase`(?:only surprised|surprised only) on (?:a )?(?:roll of )?(?:1-)?(?<surprisedOn>[1-5])(?: (?:on|in) (?:a )?1?d?6)?`,
    phrase`^because (?:(?!\b(?:when|if|in|while|only|unless)\b)[a-z -]){1,60},`,
    phrase`(?<never>)(?:never|can ?not be) surprised`,
    phrase`${CHANCES}`,
    phrase`(?:due|thanks|owing) to (?:(?!\b(?:when|if|in|while|only|unless)\b)[a-z ,-]){1,100}$`,
  ],
  words: "surprise surprises surprising gain gains others keen sight smell senses hearing",
  make(facts) {
    const grants = given({
      surprises: facts.number("upTo") ?? facts.number("inSix"),
      surprisedOn: facts.has("never") ? 0 : facts.number("surprisedOn"),
    });
    return Object.keys(grants).length ? { ability: { trigger: "always", effects: [{ type: "grant", grants }] } } : null;
  },
};
