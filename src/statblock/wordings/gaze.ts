import { ADJACENT } from "../../rules/mechanics/distance.ts";
import type { Ability } from "../../rules/model/ability.ts";
import { CHARM_TERMS } from "./charm.ts";
import { type Family, phrase } from "./family.ts";
import { limitsOf, outcomeOf, OUTCOMES, saveOf } from "./shapes.ts";

export const GAZE: Family = {
  name: "gaze",
  about: /\bgaze\b|\b(?:looks?|looking) (?:at|upon)\b/,
  listedAs: /\bgaze$/,
  unplayed: [...CHARM_TERMS, phrase`^humanoids who die from this.{1,80}`, phrase`undisguised`],
  phrases: [
    phrase`unless averting (?:their )?eyes(?: or using a mirror)?`,
    phrase`(?<inMelee>)in melee are affected per round`,
    phrase`(?:range |within )?(?<radius>\d+)'(?: range)?`,
    ...OUTCOMES,
  ],
  words: "gaze meet meets meeting look looks looking eyes",
  make(facts, setting) {
    const outcome = outcomeOf(facts);
    const usual =
      outcome?.condition === "dead" ? "death" : /^p[ae][rt]/.test(outcome?.condition ?? "") ? "paralysis" : "spells";
    const save = saveOf(facts, setting, usual, true);
    if (!outcome || !save) return null;
    const isCharm = outcome.condition === "charmed";
    const [radius, inMelee] = [facts.number("radius"), facts.has("inMelee")];
    // Only where the game says who meets it each round does it go off by itself.
    const size = inMelee ? ADJACENT : setting.format === "d20" && !isCharm ? radius : undefined;
    const whom: Omit<Ability, "effects"> = size
      ? { trigger: "turnStart", area: { shape: "circle", size }, sides: "foes" }
      : { trigger: "use", takes: isCharm ? "one" : "many", ...(radius && { range: radius }) };
    return { ability: { ...whom, nature: "gaze", ...limitsOf(facts), ...save, effects: [outcome] } };
  },
};
