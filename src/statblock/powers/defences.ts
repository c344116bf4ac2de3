/** Reads what a block says of its defences, a clause at a time. */
import type { Defences } from "../model/powers.ts";
import type { DefenceRead } from "../wordings/defence.ts";
import { given } from "../wordings/family.ts";
import { HARMED_BY_WORDINGS } from "../wordings/harmed-by.ts";
import { IMMUNITY_WORDINGS } from "../wordings/immunities.ts";
import { KIND_WORDINGS } from "../wordings/kinds.ts";
import { REDUCTION_WORDINGS } from "../wordings/reduction.ts";
import { LONGEST_SENTENCE } from "./account.ts";
import type { OwnWords } from "./own-words.ts";

const WORDINGS = [...REDUCTION_WORDINGS, ...KIND_WORDINGS, ...HARMED_BY_WORDINGS, ...IMMUNITY_WORDINGS];

const ABOUT =
  /immun|unharmed|unaffected|not (?:be )?(?:affected|harmed)|only (?:be )?(?:harmed|hit|hurt|damaged|struck)|(?:harmed|hit|hurt|damaged|struck) only|^only .{1,60} (?:harm|hit|hurt)|(?:half|1\/2|no) damage from|(?:do|does|deals?) (?:only )?half damage$|damage reduction|^dr\b|(?:weapons?|silver|magic|better) (?:is |are )?(?:needed |required )?to (?:be )?(?:hit|harm)|resist(?:an[ct]|s? [a-z]+(?: \(?\d|$))| traits$|vulnerab|^weakness/;
/** Under any other heading, such as that of a change of shape, a defence may hold only at times. */
export const DEFENCE_HEADING =
  /immun|resist|reduction|undead|defen[cs]e|invulnerab|^(?:mundane|construct|golem|incorporeal)\b/;

const BECAUSE =
  /^(?:(?:like|as with|as) (?:all |most |other )?|being )[a-z]+(?: creatures| monsters)?, |^due to (?:its|their) [a-z ]{1,30} nature, /;
/** The figures of a lycanthrope's block are those of the beast. */
const AS_BEAST = /^(?:while |when )?in (?:animal|beast) form,? /;
const SUBJECT = new Set(
  "the a an all they it he she these this creature creatures monster monsters are is also and has have".split(" "),
);
const AND_ALSO =
  /,? and (?:as such )?(?=(?:are |is |can |takes? |suffers? )(?:only |immune|half|unaffected|be ))|, (?=takes? |half )/;

export function isAboutDefence(plain: string): boolean {
  // A save for half is against an attack, and the elves' immunity belongs to one.
  return ABOUT.test(plain) && !/\belves\b|overcoming/.test(plain) && !/\bsave\b.{0,40} half\b/.test(plain);
}

/** Lists are joined, and of any other value the last is meant. */
export function together(all: readonly Defences[]): Defences {
  const last = <Key extends keyof Defences>(key: Key): Defences[Key] | undefined =>
    all.findLast((each) => key in each)?.[key];
  const joined = <Word>(of: (each: Defences) => readonly Word[] | undefined): Word[] | undefined =>
    all.some(of) ? [...new Set(all.flatMap((each) => of(each) ?? []))] : undefined;
  const reduced = all.findLast(({ reduction }) => reduction !== undefined);
  return given({
    harmedBy: last("harmedBy"),
    leastPlus: last("leastPlus"),
    harmedAlsoBy: joined(({ harmedAlsoBy }) => harmedAlsoBy),
    immunities: joined(({ immunities }) => immunities),
    halves: joined(({ halves }) => halves),
    reduction: reduced?.reduction,
    reductionBypass: reduced?.reductionBypass,
    turnResistance: last("turnResistance"),
    traits: joined(({ traits }) => traits),
  });
}

function readPart(part: string, own: OwnWords): DefenceRead | null {
  const words = part.split(" ");
  const start = words.findIndex((word) => !SUBJECT.has(word) && !own.has(word));
  // Its name may be the wording's first word too, as with "ooze traits".
  for (const text of new Set([part, words.slice(start).join(" ")])) {
    for (const [pattern, read] of WORDINGS) {
      const match = pattern.exec(text);
      const defences = match && read(...match.slice(1));
      if (defences) return defences;
    }
  }
  return null;
}

/** Null unless all of the clause is understood. */
export function readDefence(plain: string, own: OwnWords): DefenceRead[] | null {
  if (plain.length > LONGEST_SENTENCE) return null;
  const parts = plain.replace(BECAUSE, "").replace(AS_BEAST, "").split(AND_ALSO);
  const read = parts.flatMap((part) => readPart(part, own) ?? []);
  return read.length < parts.length ? null : read.map((each) => ({ ...each, isAssumed: AS_BEAST.test(plain) }));
}
