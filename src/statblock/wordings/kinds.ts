/** The immunities that come with being undead or, in the d20 game, of some other type. */
import { IMMUNITIES, readWords } from "../../rules/sheets/defence-words.ts";
import type { Defences } from "../model/powers.ts";
import type { Format } from "../model/types.ts";
import type { DefenceWording } from "./defence.ts";

const OLDER_UNDEAD = "poison, disease, sleep, charm, hold";
const BODILESS = "poison, sleep, paralysis, stunning";
const LIFELESS = `${BODILESS}, mind-affecting, disease, energy drain, ability damage`;
const D20_TYPES: Readonly<Record<string, string>> = {
  undead: LIFELESS,
  construct: LIFELESS,
  vermin: "mind-affecting",
  elemental: BODILESS,
  plant: `${BODILESS}, mind-affecting`,
  ooze: `${BODILESS}, mind-affecting, gaze`,
};

function immunitiesIn(list = ""): Defences {
  return { immunities: readWords(list, IMMUNITIES).known };
}

export function usualOfUndead(format: Format): Defences {
  return immunitiesIn(format === "d20" ? LIFELESS : OLDER_UNDEAD);
}

export const KIND_WORDINGS: readonly DefenceWording[] = [
  // These say no more than its being undead does.
  [/^(?:undead|(?:can|may) be turned by (?:a )?clerics?)$/, () => ({})],
  [/^(undead|construct|elemental|plant|ooze|vermin) traits$/, (type) => immunitiesIn(D20_TYPES[type])],
];
