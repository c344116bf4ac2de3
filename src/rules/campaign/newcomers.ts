/** What chance decides of a new character. `pick` gives a whole number from 0 to one below its argument. */
import type { Rules } from "../model/declared.ts";
import type { CharacterData } from "../sheets/actors.ts";
import type { HitPointGain } from "../sheets/hit-points.ts";
import { scoresLacking, xpBonusOf } from "../sheets/requisites.ts";
import type { ClassData } from "../sheets/items.ts";

export type Pick = (count: number) => number;

export const GOLD_DICE = "3d6";
/** Gold pieces for each pip of those dice. */
export const GOLD_PER_PIP = { character: 10, retainer: 5 } as const;

/** The slugs of those that are worth having as one's only spell. */
export const FIRST_SPELLS = ["sleep", "magic-missile", "charm-person", "cure-light-wounds"];

const words = (list: string): string[] => list.split(" ");

/** By the slug of a shipped class, or the name of another in lower case. */
const GIVEN_NAMES: Partial<Record<string, string[]>> = {
  dwarf: words("Borrin Dagga Hrolda Kazrim Orsk Thrudi Ulgar Vondra Brokka Grimni Snorra Durrak"),
  elf: words("Aelith Caerwyn Ilvane Lethiel Maerel Nimriel Saelis Thessaly Veyra Ysolwen Faelan Oriel"),
  halfling: words("Bramble Cobby Dilly Fennel Hob Marigold Nib Posy Tansy Wick Pippet Barley"),
};
const HUMAN_NAMES = words(
  "Alda Bertram Cuthbert Edda Godric Hawise Ivo Jocosa Leofric Maud Odo Petra Rafe Sabeth Tancred Una Wat Ysmay Drogo Emmot",
);
const BYNAMES = words(
  "Ashdown Blackthorn Coldwater Dunmarsh Farthing Greymantle Hollowell Ironside Longbarrow Mossop Nettlebed Oakhanger " +
    "Pennywhistle Redfern Stonebridge Tallow Underbough Winterbourne",
);

export function oneOf<Thing>(things: readonly Thing[], pick: Pick): Thing | undefined {
  return things[pick(things.length)];
}

export function nameFor(className: string, pick: Pick): string {
  return [oneOf(GIVEN_NAMES[className.toLowerCase()] ?? HUMAN_NAMES, pick), oneOf(BYNAMES, pick)].join(" ");
}

/** Of those that the scores allow, the ones that learn fastest with them. Where none does, those with a good prime requisite. */
export function classesSuiting<Class extends { readonly system: ClassData }>(
  rules: Rules,
  classes: readonly Class[],
  scores: CharacterData["abilities"],
): Class[] {
  const allowed = classes.filter(({ system }) => !scoresLacking(system, scores).length);
  const primeOf = ({ system: { prime } }: Class): number => (prime.first ? scores[prime.first] : 0);
  const bonusOf = ({ system }: Class): number => xpBonusOf(rules, system, scores);
  const best = Math.max(...allowed.map(bonusOf));
  const fastest = allowed.filter((each) => bonusOf(each) === best);
  return best > 0 ? fastest : fastest.filter((each) => primeOf(each) >= Math.max(...fastest.map(primeOf)) - 1);
}

export function firstHitPoints({ dice, sides, isFull, con, fixed }: HitPointGain, faces: readonly number[]): number {
  const counted = isFull ? Array.from({ length: dice }, () => sides) : faces;
  return Math.max(
    1,
    counted.reduce((sum, face) => sum + Math.max(1, face + con), fixed),
  );
}
