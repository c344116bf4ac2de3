import { type Family, given, phrase } from "./family.ts";
import { limitsOf, saveOf } from "./shapes.ts";

/** How the charmed behave, which is for their players to act. */
export const CHARM_TERMS = [
  phrase`(?<=charmed: )move towards[^\d]{1,120}`,
  phrase`^(?:defend|obey|unable to (?:cast|harm)) [^\d]{1,100}`,
  phrase`^killing [a-z ]{1,30} breaks the charm`,
  phrase`^a character who save is unaffected for the rest of the encounter`,
];

export const CHARM: Family = {
  name: "charm",
  about: /\bcharm(?:s|ing)?\b|be charmed/,
  listedAs: /^(?:song|charm)$/,
  unplayed: CHARM_TERMS,
  phrases: [
    phrase`(?:1|a single) (?:target|victim|creature)`,
    phrase`(?<heard>)(?:who hears?|hearing)`,
    phrase`(?<person>)charm person`,
    phrase`(?:range |within )(?<range>\d+)'`,
  ],
  words: "charm charms charmed charming song singing group",
  make(facts, setting) {
    // Without a save of its own it is only a spell in a list.
    const save = saveOf(facts, setting, "spells");
    if (!save?.save) return null;
    return {
      ability: {
        trigger: "use",
        takes: facts.has("heard") ? "many" : "one",
        ...given({ range: facts.number("range") }),
        ...limitsOf(facts),
        ...(facts.has("person") && { affects: "humanoid" }),
        ...save,
        effects: [{ type: "condition", condition: "charmed", ...given({ lasts: facts.dice("lasts") }) }],
      },
      perDay: facts.number("perDay"),
    };
  },
};
