import type { Effect } from "../../rules/model/ability.ts";
import { scoreLossesIn } from "./ability-damage.ts";
import { DICE, type Family, phrase, SCORE, TIME } from "./family.ts";
import { onHit, saveOf } from "./shapes.ts";

const LOSS = String.raw`${DICE} (?:${SCORE})`;
const DISEASED = { type: "condition", condition: "diseased" } as const;

/** What is played is catching it. Its course, over days and weeks, stays as a reminder. */
export const DISEASE: Family = {
  name: "disease",
  about: /disease|\bfever\b|\brot\b/,
  unplayed: [
    phrase`^(?:the disease (?:has a \d in \d.{0,5} chance of being|can only be|lasts)|otherwise, the victim|natural healing|each day after|an afflicted).{1,200}`,
  ],
  // The d20 game opens with its name.
  first: [/^[a-z ]{1,30}-(?=[a-z ]{1,30}, fort)/g],
  phrases: [
    phrase`incubation(?: period)? (?<incubation>${TIME})[,;] damage (?<loss>${LOSS}(?: and ${LOSS})?)`,
    phrase`(?<unhealing>)magical healing (?:is ineffective|has no effect|does not work)`,
    phrase`(?<certain>)anyone (?:hit|struck|touched) (?:contracts|catches)`,
    phrase`(?<percent>\d\d?)%(?! chance)`,
  ],
  words:
    "disease diseased fever rot rotting horrible infect infects infected infecting contract contracts contracting catch catches catching carries",
  make(facts, setting) {
    const [hit, save] = [onHit(facts), saveOf(facts, setting, "death")];
    if (!save || !(facts.has("certain") || save.save || hit.when)) return null;
    const lasts = facts.dice("incubation");
    const effect: Effect = lasts
      ? { ...DISEASED, lasts, later: { effects: [...scoreLossesIn(facts.word("loss") ?? ""), DISEASED] } }
      : { ...DISEASED, ...(facts.has("unhealing") && { grants: { immunities: ["healing"] } }) };
    return { ability: { ...hit, nature: "disease", ...save, effects: [effect] }, isPartial: lasts !== undefined };
  },
};
