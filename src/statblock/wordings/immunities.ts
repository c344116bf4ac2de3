import { DAMAGE_TYPES } from "../../rules/model/defences.ts";
import { IMMUNITIES, readWords } from "../../rules/sheets/defence-words.ts";
import type { DefenceRead, DefenceWording } from "./defence.ts";
import { ENERGY } from "./family.ts";

/** What the rules have no word for, but that takes nothing from the rest of a list. */
const UNPLAYED = /^(?:polymorph(?:ing)?|transformation|illusions?|mind[- ]reading|esp|turning)(?: spells| effects)?$/;
const CRITICALS = /^critical hits$/;
const ONLY_LIVING = /^(?:all )?effects that (?:only )?affect (?:only )?living creatures$/;
/** The sheet's lists would take these for all magic, or for all fire. */
const NARROWER = new RegExp(String.raw`\bmagic(?:al)? (?:weapons|attacks)|(?:${ENERGY})(?: based)? (?:spells|magic)`);

const ANY_SORT = /^(?:damage from )?(?:all|any)(?: (?:type|form|kind|sort)s? of)? (?!weapons|effects)/;

export function itemsIn(list: string): string[] {
  return list
    .replace(/ \(e\.g\.[^()]*\)/g, "")
    .split(/,? (?:and|or|&) |, | ?\/ ?/)
    .map((item) => item.replace(ANY_SORT, "").replace(/(?<=.) magics?$/, ""));
}

function immuneTo(list: string): DefenceRead | null {
  const items = itemsIn(list);
  const rest = items.filter((item) => !UNPLAYED.test(item) && !CRITICALS.test(item));
  const words = rest.map((item) => (ONLY_LIVING.test(item) ? "poison, disease" : item));
  const { known, unread } = readWords(words.join(", "), IMMUNITIES);
  const isProof = items.some((item) => CRITICALS.test(item));
  if (unread.length || NARROWER.test(list) || (!known.length && !isProof)) return null;
  return {
    ...(known.length > 0 && { immunities: known }),
    ...(isProof && { traits: ["immuneToCriticals"] }),
    isPartial: items.some((item) => UNPLAYED.test(item) && !item.startsWith("mind")),
  };
}

function halvedFrom(list: string): DefenceRead | null {
  const { known, unread } = readWords(itemsIn(list).join(", "), DAMAGE_TYPES);
  return unread.length || NARROWER.test(list) ? null : { halves: known };
}

export const IMMUNITY_WORDINGS: readonly DefenceWording[] = [
  [
    /^(?:completely |totally )?(?:immun(?:e|ity|ities)(?: to|:)?|(?:un|not |cannot be )(?:affected|harmed|hurt) by|(?:takes? |suffers? )?no damage from) (.+)$/,
    immuneTo,
  ],
  [/^([a-z ,/]+) immunity$/, immuneTo],
  [/^(?:takes? |suffers? )?(?:only )?(?:half|1\/2) damage from (.+)$/, halvedFrom],
  [/^([a-z ,/]+?) (?:do|does|deals?|inflicts?|causes?) (?:only )?(?:half|1\/2) damage$/, halvedFrom],
  [/^resist(?:s|ant to|ance to)? ([a-z ,/]+) \((?:50%|half)(?: damage)?\)$/, halvedFrom],
  [/^damage (?:is )?(?:reduced by half|halved)$/, () => ({ halves: DAMAGE_TYPES })],
];
